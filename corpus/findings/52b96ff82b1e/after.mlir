#map = affine_map<()[s0] -> (s0)>
#map1 = affine_map<() -> (3)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xi8>, index, index, i8) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4xi8>, %arg1: index, %arg2: index, %arg3: i8):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 4 : index}> : () -> index
    "affine.for"(%arg2) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 1, 0, 0>, step = 2 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg4: index):
      %3:2 = "scf.while"(%1, %2) ({
      ^bb0(%arg7: index, %arg8: index):
        %5 = "arith.cmpi"(%arg7, %0) <{predicate = 2 : i64}> : (index, index) -> i1
        "scf.condition"(%5, %arg7, %arg8) : (i1, index, index) -> ()
      }, {
      ^bb0(%arg5: index, %arg6: index):
        %4 = "arith.addi"(%arg5, %0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
        "scf.yield"(%4, %arg1) : (index, index) -> ()
      }) : (index, index) -> (index, index)
      "affine.store"(%arg3, %arg0, %3#1) <{map = #map}> : (i8, memref<4xi8>, index) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
