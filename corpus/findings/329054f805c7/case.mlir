// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1863868802
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<0x2x1xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<1x2x1xf32> {
    %concat = tensor.concat dim(0) %arg1, %arg0 : (tensor<1x2x1xf32>, tensor<0x2x1xf32>) -> tensor<1x2x1xf32>
    return %concat : tensor<1x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
