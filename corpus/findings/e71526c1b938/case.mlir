// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: tensor<3xi32> {regionfuzz.value = dense<0> : tensor<3xi32>}) -> tensor<5xi32> {
    %c-1_i32 = arith.constant -1 : i32
    %padded = tensor.pad %arg0 low[2] high[0] {
    ^bb0(%arg1: index):
      tensor.yield %c-1_i32 : i32
    } : tensor<3xi32> to tensor<5xi32>
    return %padded : tensor<5xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [5] : !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
