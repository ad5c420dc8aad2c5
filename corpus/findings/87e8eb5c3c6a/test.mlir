// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i16, %arg1: tensor<1x?xi16>) -> tensor<?x?xi16> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[%c0, 0] high[3, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i16
    } {target} : tensor<1x?xi16> to tensor<?x?xi16>
    return %padded : tensor<?x?xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca", memcpy_op = "linalg.copy"} : !transform.any_op
      transform.yield 
    }
  }
}
