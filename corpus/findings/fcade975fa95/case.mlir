// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1652704094
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x?xi16>) {
    %cast = tensor.cast %arg1 : tensor<2x?xi16> to tensor<?x?xi16>
    %padded = tensor.pad %cast low[0, 0] high[0, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i16
    } {regionfuzz.target} : tensor<?x?xi16> to tensor<?x?xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
