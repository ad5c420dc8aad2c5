// regionfuzz: version=1 subject=mlir/transform-interpreter seed=614280723
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}, %arg2: index {regionfuzz.value = 8 : index}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0) -> (tensor<2xi32>) {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    %1 = linalg.min ins(%0, %0 : tensor<2xi32>, tensor<2xi32>) outs(%0 : tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {allow_return_allocs_from_loops = true} : (!transform.any_op) -> !transform.any_op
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
