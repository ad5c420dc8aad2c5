// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2000090899
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 0 : i32}, %arg1: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg2: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg3: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}) -> tensor<2x2x2xi32> {
    %0 = linalg.fill ins(%arg0 : i32) outs(%arg3 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %1 = linalg.quantized_batch_matmul {regionfuzz.target} ins(%arg1, %arg2, %arg0, %arg0 : tensor<2x2x2xi8>, tensor<2x2x2xi8>, i32, i32) outs(%0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    return %1 : tensor<2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
