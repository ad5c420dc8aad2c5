// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3256519436
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<?x?x?x?xi32> {regionfuzz.value = dense<0> : tensor<4x2x2x2xi32>}) {
    %0 = linalg.copy {regionfuzz.target} ins(%arg0 : tensor<?x?x?x?xi32>) outs(%arg0 : tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.copy"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 0, 1] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 3, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
