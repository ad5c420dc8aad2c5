#map = affine_map<() -> (0)>
#map1 = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
#map2 = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "affine.for"(%arg2) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg3: index):
      %0 = "affine.for"(%arg2, %arg2) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 1, 1>, step = 4 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg6: index, %arg7: index):
        %3 = "arith.index_castui"(%arg0) : (index) -> i8
        %4 = "arith.index_castui"(%arg0) : (index) -> i8
        %5 = "arith.index_castui"(%arg0) : (index) -> i8
        %6 = "arith.index_castui"(%arg0) : (index) -> i8
        "affine.yield"(%arg1) : (index) -> ()
      }) : (index, index) -> index
      %1 = "affine.for"(%arg2, %0, %0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 1, 1, 1>, step = 1 : index, upperBoundMap = #map2}> ({
      ^bb0(%arg4: index, %arg5: index):
        %2 = "arith.index_castui"(%arg0) : (index) -> i8
        "affine.yield"(%arg1) : (index) -> ()
      }) : (index, index, index) -> index
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
