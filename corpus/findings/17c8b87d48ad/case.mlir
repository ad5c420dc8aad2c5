// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2569260648
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<?x2xi8>) -> tensor<2x2xi8> {
    %c1_i8 = arith.constant 1 : i8
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x2xi8> into tensor<?xi8>
    %pack = linalg.pack %collapsed padding_value(%c1_i8 : i8) inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?xi8> -> tensor<2x2xi8>
    return %pack : tensor<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
