// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4218592116
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x4xi32>) {
    %c2_i32 = arith.constant 2 : i32
    %cast = tensor.cast %arg0 : tensor<2x4xi32> to tensor<2x?xi32>
    %padded = tensor.pad %cast low[0, 0] high[2, 0] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c2_i32 : i32
    } {regionfuzz.target} : tensor<2x?xi32> to tensor<4x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca"} : !transform.any_op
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
