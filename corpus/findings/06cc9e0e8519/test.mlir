// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt

module {
  func.func private @f1(%arg0: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%c1, %c1, 1] [1, 1, 1] : tensor<1x1x1xi32> to tensor<?x?x1xi32>
    %cast = tensor.cast %extracted_slice : tensor<?x?x1xi32> to tensor<1x1x1xi32>
    return %cast : tensor<1x1x1xi32>
  }
  func.func @f2() {
    %cst = arith.constant dense<4> : tensor<1x1x1xi32>
    %0 = call @f1(%cst) : (tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
    %expanded = tensor.expand_shape %0 [[0], [1], [2, 3]] output_shape [1, 1, 1, 1] : tensor<1x1x1xi32> into tensor<1x1x1x1xi32>
    return
  }
}
