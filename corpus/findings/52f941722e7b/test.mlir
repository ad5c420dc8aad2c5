// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2x1x1x1xi16>
    %extracted_slice = tensor.extract_slice %cst[1, 0, 0, %c0] [1, 1, 1, 1] [1, 1, 2, 1] : tensor<2x1x1x1xi16> to tensor<1x1x1xi16>
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
