// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=1407377914
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<12x2xf32>) -> tensor<12x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.const_shape  {values = dense<[12, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = tosa.slice %arg0, %0, %1 : (tensor<12x2xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<12x1xf32>
    return %2 : tensor<12x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
