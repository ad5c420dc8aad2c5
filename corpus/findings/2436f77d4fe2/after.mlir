#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32, index) -> i32, sym_name = "f0"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: index):
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "affine.for"(%arg0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 1>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg3: index, %arg4: i32):
      %2 = "affine.apply"(%arg2, %arg3, %0) <{map = #map}> : (index, index, index) -> index
      %3 = "scf.for"(%arg2, %2, %0, %arg0) ({
      ^bb0(%arg7: index, %arg8: i32):
        "scf.yield"(%arg1) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      %4 = "scf.for"(%2, %arg3, %0, %3) ({
      ^bb0(%arg5: index, %arg6: i32):
        "scf.yield"(%arg1) : (i32) -> ()
      }) : (index, index, index, i32) -> i32
      "affine.yield"(%4) : (i32) -> ()
    }) : (i32) -> i32
    "func.return"(%1) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
