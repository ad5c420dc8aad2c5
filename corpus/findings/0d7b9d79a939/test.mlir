// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    %c4 = arith.constant 4 : index
    scf.for %arg1 = %arg0 to %arg0 step %c4 {
      scf.execute_region {
        cf.br ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb1
        %0 = tensor.empty() {target} : tensor<2xf64>
        %cst = arith.constant 0.000000e+00 : f64
        %1 = linalg.fill ins(%cst : f64) outs(%0 : tensor<2xf64>) -> tensor<2xf64>
        cf.br ^bb1
      }
    }
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
