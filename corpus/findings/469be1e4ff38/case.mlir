// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2335244177
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x1xf32>, %arg1: tensor<?x?xf32>, %arg2: index, %arg3: tensor<?x5x2x1xf32>, %arg4: tensor<?x?xf32>, %arg5: index) -> tensor<?x5x2x1xf32> {
    %transposed = linalg.transpose ins(%arg1 : tensor<?x?xf32>) outs(%arg4 : tensor<?x?xf32>) permutation = [0, 1] 
    %pack = linalg.pack %transposed inner_dims_pos = [0] inner_tiles = [1] into %arg0 : tensor<?x?xf32> -> tensor<2x2x1xf32>
    %inserted_slice = tensor.insert_slice %pack into %arg3[1, 1, %arg2, 0] [1, 2, 2, 1] [%arg5, 1, 1, 1] : tensor<2x2x1xf32> into tensor<?x5x2x1xf32>
    return %inserted_slice : tensor<?x5x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
      } : !transform.any_op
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
