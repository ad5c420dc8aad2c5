// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3828026284
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: index) {
    %c3 = arith.constant 3 : index
    affine.for %arg1 = 1 to 5 {
      scf.for %arg2 = %arg1 to %arg0 step %c3 {
      } {regionfuzz.target}
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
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
