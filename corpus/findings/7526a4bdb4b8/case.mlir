// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=4219032156
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[0x7FC00000, 0xFF800000], [5.250000e+00, 3.000000e+00]]> : tensor<2x2xf32>}) -> tensor<2x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %0, %1, %2 : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xi8>) -> tensor<2x2xf32>
    %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %5 = tosa.mul %3, %arg0, %4 : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xi8>) -> tensor<2x2xf32>
    return %5 : tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
