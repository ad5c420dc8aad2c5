// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x?x2xf64>) -> tensor<?x?x2xf64> {
    %cast = tensor.cast %arg0 : tensor<2x?x2xf64> to tensor<?x?x2xf64>
    %cst = arith.constant 1.000000e+00 : f64
    %padded = tensor.pad %cast nofold low[1, 2, 0] high[0, 3, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f64
    } {target} : tensor<?x?x2xf64> to tensor<?x?x2xf64>
    return %padded : tensor<?x?x2xf64>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {memcpy_op = "linalg.copy"} : !transform.any_op
      transform.yield 
    }
  }
}
