// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2404558082
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<1x1x3x1xi8> {regionfuzz.value = dense<[[[[1], [2], [3]]]]> : tensor<1x1x3x1xi8>}) -> tensor<1x1x3x1xi8> {
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, %c0, 0, 0] [1, 1, 2, 1] [1, 1, 2, 1] : tensor<2xi8> into tensor<1x1x3x1xi8>
    return %inserted_slice : tensor<1x1x3x1xi8>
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
