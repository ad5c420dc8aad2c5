// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3955563073
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (6)>
#map3 = affine_map<() -> (4)>
#map4 = affine_map<() -> (1)>
#map5 = affine_map<()[s0] -> (s0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<8xi8>, memref<8xi8>, index, i8) -> (), sym_name = "f2"}> ({
  ^bb0(%arg0: memref<8xi8>, %arg1: memref<8xi8>, %arg2: index, %arg3: i8):
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 2 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg5: index):
      %1 = "affine.load"(%arg0, %arg5) <{map = #map}> : (memref<8xi8>, index) -> i8
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"(%arg2) <{lowerBoundMap = #map4, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg4: index):
      %0 = "affine.load"(%arg0, %arg4) <{map = #map}> : (memref<8xi8>, index) -> i8
      "affine.store"(%arg3, %arg1) <{map = #map3}> : (i8, memref<8xi8>) -> ()
      "affine.yield"() : () -> ()
    }) : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
