// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1316326622
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x4xi16>, %arg1: tensor<?x2xi16>) -> tensor<?x2xi16> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<2x4xi16> into tensor<8xi16>
    %pack = linalg.pack %collapsed inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<8xi16> -> tensor<?x2xi16>
    return %pack : tensor<?x2xi16>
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
