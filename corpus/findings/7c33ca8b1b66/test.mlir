// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x1x?x4x1xi16>, %arg1: tensor<1x3x1x4x3xi16>, %arg2: index) -> tensor<1x3x1x4x3xi16> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg2, %c0, 0, 0, %arg2] [1, 1, 3, 3, 1] [1, 1, 1, 1, 1] : tensor<1x1x?x4x1xi16> to tensor<1x3x3xi16>
    %broadcasted = linalg.broadcast ins(%extracted_slice : tensor<1x3x3xi16>) outs(%arg1 : tensor<1x3x1x4x3xi16>) dimensions = [2, 3] 
    return %broadcasted : tensor<1x3x1x4x3xi16>
  }
}
