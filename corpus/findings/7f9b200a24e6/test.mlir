// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: tensor<16x1xi8>) -> tensor<20x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[3, 3] high[1, %c0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i8
    } {target} : tensor<16x1xi8> to tensor<20x?xi8>
    return %padded : tensor<20x?xi8>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
