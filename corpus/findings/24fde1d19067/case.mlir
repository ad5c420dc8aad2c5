// regionfuzz: version=1 subject=mlir/tosa-to-arith seed=2067700614
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[-2147483648, 0], [1, -142436662]], [[2147483647, -2147483648], [-2147483642, 0]]]> : tensor<2x2x2xi32>}) -> tensor<2x2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2x2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2x2xi32>
    %2 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %4 = tosa.slice %1, %2, %3 : (tensor<2x2x2xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x2xi32>
    %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = tosa.negate %4, %5, %5 : (tensor<2x2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2x2xi32>
    return %6 : tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
