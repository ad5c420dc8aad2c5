// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    affine.for %arg0 = 0 to 3 {
      %0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0) -> (index) {
        %c0 = arith.constant 0 : index
        affine.yield %c0 : index
      }
    }
    return
  }
}
