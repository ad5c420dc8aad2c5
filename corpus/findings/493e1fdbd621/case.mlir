// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3256519436
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0 to %c2 step %c1 {
      %padded = tensor.pad %arg0 low[2] high[%arg1] {
      ^bb0(%arg3: index):
        tensor.yield %c1_i32 : i32
      } {regionfuzz.target} : tensor<1xi32> to tensor<?xi32>
      %cast = tensor.cast %padded : tensor<?xi32> to tensor<2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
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
