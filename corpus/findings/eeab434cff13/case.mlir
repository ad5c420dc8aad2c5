// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1125743369
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 2 : i32}, %arg3: i32 {regionfuzz.value = 6 : i32}) -> tensor<2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<2x2xi8>
    %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.quantized_matmul {regionfuzz.target} ins(%cst, %arg0, %c1_i32, %arg2 : tensor<2x2xi8>, tensor<2x2xi8>, i32, i32) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
