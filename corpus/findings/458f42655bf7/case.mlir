// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1753347619
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (5)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 1 to #map(%arg2) step 2 {
        affine.store %arg1, %arg0[%arg2, -1] : memref<2x2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
