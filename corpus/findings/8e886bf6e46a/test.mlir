// RUN: mlir-opt '--pass-pipeline=builtin.module(tosa-to-tensor)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2xi32>) -> tensor<1x2xi32> {
    %0 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.slice %arg0, %0, %0 : (tensor<2x2xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2xi32>
    return %1 : tensor<1x2xi32>
  }
}
