// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=603905921
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = -3 to -2 step 3 {
      }
      affine.store %arg1, %arg0[%arg2] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
