// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3686940844
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x2xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}, %arg1: i32 {regionfuzz.value = -2 : i32}, %arg2: tensor<1x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}, %arg4: tensor<1x?x?xi8> {regionfuzz.value = dense<0> : tensor<1x2x2xi8>}) -> tensor<1x2x2xi32> {
    %0 = linalg.quantized_batch_matmul {regionfuzz.target} ins(%arg0, %arg4, %arg1, %arg1 : tensor<1x2x2xi8>, tensor<1x?x?xi8>, i32, i32) outs(%arg2 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    return %0 : tensor<1x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
