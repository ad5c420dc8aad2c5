#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (8)>
#map2 = affine_map<(d0) -> (1, d0 + 5)>
#map3 = affine_map<(d0, d1) -> (d0, d1 + 5)>
#map4 = affine_map<() -> (5)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<10x10xi8>, i8) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<10x10xi8>, %arg1: i8):
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg4: index):
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"(%arg3) <{lowerBoundMap = #map5, operandSegmentSizes = array<i32: 1, 0, 0>, step = 2 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg2: index):
      "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg3: index):
        %0 = "affine.load"(%arg0, %arg2) <{map = #map2}> : (memref<10x10xi8>, index) -> i8
        "affine.store"(%arg1, %arg0, %arg3, %arg2) <{map = #map3}> : (i8, memref<10x10xi8>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
