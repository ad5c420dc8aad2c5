// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1718444658
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x?x2xi32>, %arg1: tensor<?x1x?x2x1xi32>) -> tensor<?x1x?x2x1xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [2, 0] inner_tiles = [2, 1] into %arg1 {regionfuzz.target} : tensor<1x?x2xi32> -> tensor<?x1x?x2x1xi32>
    return %pack : tensor<?x1x?x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [0, 0, 0] : !transform.any_op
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
