// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: tensor<2x1x1x1xi8>) {
    %idx0 = index.constant 0
    %extracted_slice = tensor.extract_slice %arg0[0, %idx0, 0, 0] [1, 1, 1, 1] [1, 2, 1, 1] : tensor<2x1x1x1xi8> to tensor<1x1xi8>
    return
  }
}
