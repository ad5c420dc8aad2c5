// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x?x?x?xi16>, %arg2: index) -> tensor<?x?x?x?xi16> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %padded = tensor.pad %arg1 low[%c0, %arg2, %arg2, %arg2] high[%c3, %arg2, 0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg0 : i16
    } : tensor<2x?x?x?xi16> to tensor<?x?x?x?xi16>
    return %padded : tensor<?x?x?x?xi16>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_shape_cast
      } : !transform.any_op
      %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %1 {
        transform.apply_patterns.vector.lower_gather
      } : !transform.any_op
      transform.yield 
    }
  }
}

// Stock tools do not pin the fault down: the program gets through, as one without assertions may.
// The fault: operand 0 of the 'tensor.empty' made from `%padded = tensor.pad %arg1 low[%c0, %arg2, %arg2, %arg2] high[%c3, %arg2, 0, 0] {...} : tensor<2x?x?x?xi16> to tensor<?x?x?x?xi16>` was erased
