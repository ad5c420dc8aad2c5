// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) -> index {
    %idx0 = index.constant 0
    %0:2 = affine.delinearize_index %arg0 into (%idx0) : index, index
    return %0#0 : index
  }
}
