// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 {
      %0 = affine.for %arg4 = 0 to %arg2 iter_args(%arg5 = %arg2) -> (index) {
        %1 = arith.index_castui %arg0 : index to i8
        affine.yield %arg1 : index
      }
    }
    return
  }
}
