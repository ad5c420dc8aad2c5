// regionfuzz: version=1 subject=mlir/transform-interpreter seed=553625134
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xi32>) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 4 {
      %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<2xi32>) {
        %1 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %c1_i32) -> (i32) {
          affine.yield %arg5 : i32
        }
        scf.forall.in_parallel {
        }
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
