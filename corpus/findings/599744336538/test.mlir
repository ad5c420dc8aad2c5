// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<1x1x2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: tensor<?x?xi32>, %arg4: tensor<?x?xi32>) -> tensor<2x2xi32> {
    %transposed = linalg.transpose ins(%arg4 : tensor<?x?xi32>) outs(%arg3 : tensor<?x?xi32>) permutation = [1, 0] 
    %cast = tensor.cast %arg2 : tensor<2x2xi32> to tensor<?x?xi32>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?xi32>) outs(%cast : tensor<?x?xi32>) permutation = [1, 0] 
    %pack = linalg.pack %transposed_0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<?x?xi32> -> tensor<1x1x2x2xi32>
    %unpack = linalg.unpack %pack inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg0 : tensor<1x1x2x2xi32> -> tensor<2x2xi32>
    return %unpack : tensor<2x2xi32>
  }
}
