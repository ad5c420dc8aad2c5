// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x1xi32> {regionfuzz.value = dense<1> : tensor<2x2x1xi32>}, %arg1: tensor<1x?x2xi32> {regionfuzz.value = dense<1> : tensor<1x1x2xi32>}, %arg2: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<5x2x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) -> tensor<1x?x2xi32> {
    %cast = tensor.cast %arg0 : tensor<2x2x1xi32> to tensor<?x?x?xi32>
    %0 = linalg.conv_3d {regionfuzz.target} ins(%arg2, %cast : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg1 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    return %0 : tensor<1x?x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 3, 0, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
