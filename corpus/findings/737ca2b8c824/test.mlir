// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index, %arg2: i8) {
    affine.for %arg3 = 2 to 4 step 2 {
      affine.store %arg2, %arg0[%arg1] : memref<2xi8>
    }
    return
  }
}
