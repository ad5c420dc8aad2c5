// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: index) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.for %arg3 = 0 to 3 iter_args(%arg4 = %arg0) -> (index) {
          %1 = arith.cmpi slt, %arg4, %arg2 : index
          affine.yield %arg4 : index
        }
      }
    } {target}
    return
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
