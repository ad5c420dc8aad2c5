// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3722847374
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c0_i16 = arith.constant 0 : i16
    %c4_i16 = arith.constant 4 : i16
    %c1_i16 = arith.constant 1 : i16
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c5 step %c1 {
      scf.for %arg1 = %c0_i16 to %c4_i16 step %c1_i16  : i16 {
        %0 = arith.extsi %arg1 : i16 to i32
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
