// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg1) -> (tensor<2xi32>) {
      %extracted_slice = tensor.extract_slice %arg3[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
      %inserted_slice = tensor.insert_slice %arg0 into %arg3[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
      affine.yield %inserted_slice : tensor<2xi32>
    }
    return
  }
}
