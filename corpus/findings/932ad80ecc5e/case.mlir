// regionfuzz: version=1 subject=mlir/transform-interpreter seed=170192317
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<3x2x2x1xf64>) {
    %cst = arith.constant 5.000000e-01 : f64
    %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 1, 0, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f64
    } {regionfuzz.target} : tensor<3x2x2x1xf64> to tensor<3x3x2x2xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [2, 1, 2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.rewrite_in_destination_passing_style %tiled_op : (!transform.any_op) -> !transform.any_op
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
