// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<1x1x2xi32>, %arg1: index, %arg2: i32, %arg3: index) -> tensor<?x?x?xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg3, 0, %c0] [%c1, %arg3, 2] [2, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %padded = tensor.pad %extracted_slice nofold low[0, 0, %arg3] high[1, %arg1, 2] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg2 : i32
    } {target} : tensor<?x?x2xi32> to tensor<?x?x?xi32>
    return %padded : tensor<?x?x?xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}
