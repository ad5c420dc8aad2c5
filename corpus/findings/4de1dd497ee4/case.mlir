// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2718831654
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x1x1xi32>, %arg1: tensor<2x1x1xi32>) -> tensor<2x2x1x1xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg1 into %arg0[%c0, 0, 0, %c0_0] [2, 1, 1, 1] [1, 1, 2, 1] : tensor<2x1x1xi32> into tensor<2x2x1x1xi32>
    return %inserted_slice : tensor<2x2x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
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
