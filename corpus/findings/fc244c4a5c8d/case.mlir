// regionfuzz: version=1 subject=mlir/canonicalize seed=1095400185
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8 : index}) -> (index, tensor<2x2xf32>) {
    %0 = "tosa.const"() <{values = dense<7.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = arith.index_castui %arg0 : index to i16
    %2 = arith.index_castui %1 : i16 to index
    return %2, %0 : index, tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
