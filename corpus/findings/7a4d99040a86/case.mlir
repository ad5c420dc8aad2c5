// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2584873167
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<4x0x4xi8>) -> tensor<6x2x4xi8> {
    %c12_i8 = arith.constant 12 : i8
    %padded = tensor.pad %arg0 low[1, 2, 0] high[1, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %c12_i8 : i8
    } {regionfuzz.target} : tensor<4x0x4xi8> to tensor<6x2x4xi8>
    return %padded : tensor<6x2x4xi8>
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
