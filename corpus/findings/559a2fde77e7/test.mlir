// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f64
    scf.for %arg1 = %c2 to %arg0 step %c2 {
      %0 = tensor.empty() {target} : tensor<2xf64>
      %1 = linalg.fill ins(%cst : f64) outs(%0 : tensor<2xf64>) -> tensor<2xf64>
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
      transform.yield 
    }
  }
}
