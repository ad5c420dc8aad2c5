// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x?x2xi32> {regionfuzz.value = dense<1> : tensor<1x1x2xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<1> : tensor<1x1x1xi32>}, %arg2: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<4x4x2xi32>}, %arg3: i32 {regionfuzz.value = 3 : i32}) {
    %0 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %arg1 : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
