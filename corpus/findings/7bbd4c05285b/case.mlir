// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2383235815
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<?x2x?xi16> {regionfuzz.value = dense<0> : tensor<2x2x5xi16>}) {
    %c1_i16 = arith.constant 1 : i16
    %0 = linalg.fill {regionfuzz.target} ins(%c1_i16 : i16) outs(%arg0 : tensor<?x2x?xi16>) -> tensor<?x2x?xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.fill"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
