#map = affine_map<() -> (0)>
#map1 = affine_map<() -> ()>
#map2 = affine_map<(d0)[s0] -> (s0, d0)>
#map3 = affine_map<() -> (3)>
#map4 = affine_map<() -> (1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<7x6xi32>, i32, i32, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<7x6xi32>, %arg1: i32, %arg2: i32, %arg3: index):
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg4: index):
      %0 = "affine.for"(%arg1) <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 1>, step = 4 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg5: index, %arg6: i32):
        "affine.yield"(%arg2) : (i32) -> ()
      }) : (i32) -> i32
      "affine.store"(%0, %arg0, %arg4, %arg3) <{map = #map2}> : (i32, memref<7x6xi32>, index, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
