// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))' %s \
// RUN: | mlir-opt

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
