// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c2 = arith.constant 2 : index
    scf.for %arg2 = %arg1 to %arg1 step %c2 {
      %0 = arith.addi %arg0, %arg1 : index
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %2 = transform.loop.pipeline %1 {iteration_interval = 2 : i64, read_latency = 2 : i64} : (!transform.op<"scf.for">) -> !transform.any_op
      %3 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %4 = transform.structured.vectorize_children_and_apply_patterns %3 {disable_multi_reduction_to_contract_patterns} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
