// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4095691697
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<?x?x?xf32>) {
    %cast = tensor.cast %arg0 : tensor<2x2x2x2xf32> to tensor<?x?x?x?xf32>
    %reduced = linalg.reduce { arith.addf } ins(%cast : tensor<?x?x?x?xf32>) outs(%arg1 : tensor<?x?x?xf32>) dimensions = [2]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
