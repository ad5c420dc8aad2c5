// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=1684930865
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> tensor<1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %2 = "tosa.const"() <{values = dense<-1.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.mul %2, %1, %3 : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x1xf32>
    return %4 : tensor<1x1xf32>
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
