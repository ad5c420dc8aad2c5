// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2192103925
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    affine.for %arg1 = 0 to 4 {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%c1_0, %c1) step (%c1, %c1_1) {
        %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg0) -> (index) {
          affine.yield %arg3 : index
        }
        scf.reduce 
      }
    } {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
