// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize{parallel-reductions=true}))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg1) -> (index) {
      %1 = arith.addi %arg4, %arg0 : index
      affine.yield %1 : index
    }
    return
  }
}
