// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x2x1xi32>) -> tensor<1x2xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, %c0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi32> to tensor<1x2xi32>
    return %extracted_slice : tensor<1x2xi32>
  }
}
