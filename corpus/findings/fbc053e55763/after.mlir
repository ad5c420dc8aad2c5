#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (1)>
#map2 = affine_map<() -> ()>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> (-4)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<5xi16>, i16) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<5xi16>, %arg1: i16):
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 3 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg2: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map2}> ({
      ^bb0(%arg3: index):
        "affine.store"(%arg1, %arg0, %arg3) <{map = #map}> : (i16, memref<5xi16>, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
