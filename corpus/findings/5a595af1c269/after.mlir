#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<4xindex>, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<4xindex>, %arg1: index):
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg2: index):
      %0 = "affine.apply"(%arg1, %arg2) <{map = #map}> : (index, index) -> index
      "affine.store"(%0, %arg0) <{map = #map1}> : (index, memref<4xindex>) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
