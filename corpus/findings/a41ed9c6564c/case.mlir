// regionfuzz: version=1 subject=mlir/transform-interpreter seed=851324766
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1) {
    %c-3 = arith.constant -3 : index
    %c-3_0 = arith.constant -3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c2_1 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg1 = %c-3 to %c-3_0 step %c2 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i1, i1) {
      %1:2 = scf.for %arg4 = %c0 to %c2_1 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i1, i1) {
        scf.yield %arg6, %arg6 : i1, i1
      }
      scf.yield %1#0, %1#1 : i1, i1
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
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
