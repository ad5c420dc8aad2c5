// RUN: mlir-opt '--pass-pipeline=builtin.module(tosa-to-tensor)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<12x2xf32>) -> tensor<12x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<[12, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<12x2xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<12x1xf32>
    return %2 : tensor<12x1xf32>
  }
}
