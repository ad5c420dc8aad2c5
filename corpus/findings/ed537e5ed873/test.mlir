// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2xf32>) {
    %cast = tensor.cast %arg0 : tensor<2x2x2xf32> to tensor<?x?x?xf32>
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %cast, %c1 : tensor<?x?x?xf32>
    %0 = arith.index_castui %dim : index to i8
    %from_elements = tensor.from_elements %0 : tensor<1xi8>
    return
  }
}
