// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2110393139
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_i16 = arith.constant 1 : i16
    %c2_i16 = arith.constant 2 : i16
    scf.for %arg0 = %c0 to %c1 step %c1 {
      scf.for %arg1 = %c1_i16 to %c2_i16 step %c1_i16  : i16 {
      }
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
