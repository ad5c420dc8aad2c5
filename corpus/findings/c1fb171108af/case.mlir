// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2481439680
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2x2xf64>, %arg1: memref<2x2xf64>, %arg2: f64) {
    linalg.reduce ins(%arg0 : memref<2x2x2xf64>) outs(%arg1 : memref<2x2xf64>) dimensions = [0]  {regionfuzz.target}
      (%in: f64, %init: f64) {
        linalg.yield %arg2 : f64
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {alignment = 1 : i64, operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
