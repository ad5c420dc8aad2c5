// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i32, %arg4: i1) -> tensor<2xi32> {
    %0 = scf.if %arg4 -> (tensor<2xi32>) {
      %2 = tensor.empty() : tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    } else {
      scf.yield %arg0 : tensor<2xi32>
    }
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%0, %arg1 : tensor<2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.structured.eliminate_empty_tensors %arg0 : !transform.any_op
      transform.yield 
    }
  }
}
