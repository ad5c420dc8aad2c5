// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4234080060
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c-3_i32 = arith.constant -3 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c-3_i32 to %c3_i32 step %c4_i32  : i32 {
      scf.for %arg1 = %c-1 to %c1 step %c1 {
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %0 {factor = 2 : i64} : !transform.any_op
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
