// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4176596175
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x0xi32>) -> tensor<2x0xi32> {
    %padded = tensor.pad %arg1 low[0, 0] high[0, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i32
    } {regionfuzz.target} : tensor<2x0xi32> to tensor<2x0xi32>
    return %padded : tensor<2x0xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
