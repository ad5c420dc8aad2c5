// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=788361560
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: i8) {
    affine.for %arg3 = 2 to 4 step 2 {
      affine.store %arg2, %arg0[%arg1] : memref<2xi8>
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
