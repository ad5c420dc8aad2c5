// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<?x2x1xi32>, %arg1: index) -> tensor<?x2x1xi32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg1, %arg1, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2x1xi32> to tensor<?x2xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[%arg1, %arg1, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2xi32> into tensor<?x2x1xi32>
    return %inserted_slice : tensor<?x2x1xi32>
  }
}
