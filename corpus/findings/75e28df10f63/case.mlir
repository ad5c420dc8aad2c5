// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3545968685
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 8 {
    }
    affine.for %arg2 = 0 to 5 {
      affine.for %arg3 = #map(%arg2) to 4 step 2 {
        %0 = affine.load %arg0[1, %arg3 + 5] : memref<2x2xi8>
        affine.store %arg1, %arg0[%arg2, %arg3 + 5] : memref<2x2xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
