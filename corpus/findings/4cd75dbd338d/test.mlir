// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f1() -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0:2 = affine.delinearize_index %c1 into (%c0) : index, index
    return %0#0 : index
  }
}
