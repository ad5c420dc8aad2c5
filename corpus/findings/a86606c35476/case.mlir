// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1025809249
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg1: tensor<2x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}) {
    %mapped = linalg.map ins(%arg0 : tensor<2x?x2xi32>) outs(%arg1 : tensor<2x?x2xi32>) {regionfuzz.target}
      (%in: i32, %init: i32) {
        linalg.yield %in : i32
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
