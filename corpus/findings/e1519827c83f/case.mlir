// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2107962135
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %idx3 = index.constant 3
    %c6 = arith.constant 6 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %idx3 to %c6 step %idx3 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        %0 = arith.index_castui %arg1 : i32 to index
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
