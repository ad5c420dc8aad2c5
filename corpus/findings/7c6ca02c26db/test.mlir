// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %0 = affine.for %arg1 = 2 to 1 iter_args(%arg2 = %arg0) -> (i8) {
      affine.yield %c1_i8 : i8
    }
    return %0 : i8
  }
}
