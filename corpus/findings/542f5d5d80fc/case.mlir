// regionfuzz: version=1 subject=mlir/transform-interpreter seed=322970934
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<2x2xi1> {regionfuzz.value = dense<false> : tensor<2x2xi1>}, %arg2: tensor<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = vector.mask %arg1 { vector.transfer_write %arg0, %0[%c0, %c0] {in_bounds = [false, true]} : vector<2x2xi32>, tensor<2x2xi32> } : vector<2x2xi1> -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
