// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2600839157
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<16xi16>}, %arg2: tensor<?xi16> {regionfuzz.value = dense<0> : tensor<6xi16>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %c0 to %arg0 step %c1 {
      %0 = arith.addi %arg2, %arg1 : tensor<?xi16>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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
