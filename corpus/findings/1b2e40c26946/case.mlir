// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3648724337
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<?x2xi16>) -> tensor<2x1xi16> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?x2xi16> -> tensor<2xi16>
    %expanded = tensor.expand_shape %unpack [[0, 1]] output_shape [2, 1] : tensor<2xi16> into tensor<2x1xi16>
    return %expanded : tensor<2x1xi16>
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
