// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1883095168
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f16, %arg1: tensor<2x2xf16>, %arg2: index) -> tensor<?x?xf16> {
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg1 low[%arg2, 0] high[1, %c3] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f16
    } {regionfuzz.target} : tensor<2x2xf16> to tensor<?x?xf16>
    return %padded : tensor<?x?xf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
