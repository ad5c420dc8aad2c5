// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=279649609
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x1xi32> {regionfuzz.value = dense<[[0], [-2147483648]]> : tensor<2x1xi32>}) -> tensor<2x1xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2x1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    %2 = tosa.reduce_min %1 {axis = 1 : i32} : (tensor<2x1xi32>) -> tensor<2x1xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.negate %2, %3, %3 : (tensor<2x1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    return %4 : tensor<2x1xi32>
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
