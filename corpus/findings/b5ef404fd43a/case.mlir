// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2189330149
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<2147483647> : tensor<i32>}) -> tensor<i32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg1 : tensor<i32>) -> tensor<i32>
    %reduced = linalg.reduce ins(%arg0 : tensor<2x2xi32>) outs(%0 : tensor<i32>) dimensions = [0, 1]  {regionfuzz.target}
      (%in: i32, %init: i32) {
        %1 = arith.addi %in, %init : i32
        linalg.yield %1 : i32
      }
    return %reduced : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
