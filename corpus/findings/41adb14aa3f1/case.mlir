// regionfuzz: version=1 subject=mlir/transform-interpreter seed=420056106
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f64, %arg1: tensor<32xf64>) -> tensor<33xf64> {
    %cst = arith.constant 3.000000e+00 : f64
    %padded = tensor.pad %arg1 low[0] high[1] {
    ^bb0(%arg2: index):
      tensor.yield %cst : f64
    } {regionfuzz.target2} : tensor<32xf64> to tensor<33xf64>
    %padded_0 = tensor.pad %padded nofold low[1] high[3] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : f64
    } {regionfuzz.target} : tensor<33xf64> to tensor<37xf64>
    return %padded : tensor<33xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
