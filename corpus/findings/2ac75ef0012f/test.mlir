// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-tensor-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2x2x2xf32>) {
    %0 = arith.cmpf ugt, %arg0, %arg0 : tensor<2x2x2x2xf32>
    return
  }
}
