// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x?x1xi8>, %arg1: index, %arg2: tensor<2x1xi8>) -> tensor<2x1xi8> {
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0, 0] [1, 2, 1] [3, 1, %c2] : tensor<1x?x1xi8> to tensor<1x2xi8>
    %transposed = linalg.transpose ins(%extracted_slice : tensor<1x2xi8>) outs(%arg2 : tensor<2x1xi8>) permutation = [1, 0] 
    return %transposed : tensor<2x1xi8>
  }
}
