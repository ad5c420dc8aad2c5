// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3714526215
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1() {
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2x2x2xi32>
      %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
