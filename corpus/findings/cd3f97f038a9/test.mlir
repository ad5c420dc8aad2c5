// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor=true}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index, %arg2: i32, %arg3: index) {
    affine.for %arg4 = %arg3 to %arg3 {
      affine.store %arg2, %arg0[%arg1, %arg4] : memref<2x2xi32>
    }
    return
  }
}
