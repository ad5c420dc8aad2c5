#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (3)>
"builtin.module"() ({
  "func.func"() <{function_type = (index, f32, memref<4xf32, strided<[1], offset: 1>>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: f32, %arg2: memref<4xf32, strided<[1], offset: 1>>):
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg3: index):
      %0 = "arith.ori"(%arg3, %arg0) : (index, index) -> index
      "affine.store"(%arg1, %arg2, %0) <{map = #map}> : (f32, memref<4xf32, strided<[1], offset: 1>>, index) -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
