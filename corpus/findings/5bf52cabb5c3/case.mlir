// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2056790851
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x2x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1xi32>}, %arg1: tensor<1x1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x1x2x1x1xi32>}) -> tensor<1x1x2x1x1xi32> {
    %pack = linalg.pack %arg0 outer_dims_perm = [0, 2, 1] inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg1 {regionfuzz.target} : tensor<1x2x1xi32> -> tensor<1x1x2x1x1xi32>
    return %pack : tensor<1x1x2x1x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 vector_sizes [1, 1, 2, 1, 2] : !transform.any_op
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
