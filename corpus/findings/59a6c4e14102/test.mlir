// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64, %arg1: tensor<?x1x1xf64>) -> tensor<?x1x?xf64> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[3, 0, %c0] high[0, 0, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg0 : f64
    } {target} : tensor<?x1x1xf64> to tensor<?x1x?xf64>
    return %padded : tensor<?x1x?xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca"} : !transform.any_op
      transform.yield 
    }
  }
}
