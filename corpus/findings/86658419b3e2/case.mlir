// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3555571957
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x?x?xf64>) -> tensor<?x?x?xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0x4170000010000000 : f64
    %padded = tensor.pad %arg0 low[%c0, %c0, 0] high[3, 0, %c0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f64
    } {regionfuzz.target} : tensor<1x?x?xf64> to tensor<?x?x?xf64>
    return %padded : tensor<?x?x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
