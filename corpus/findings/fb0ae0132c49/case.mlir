// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2193038128
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: tensor<1x1xi8>) -> tensor<1x1xi8> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i8> into tensor<1xi8>
    %pack = linalg.pack %expanded inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xi8> -> tensor<1x1xi8>
    return %pack : tensor<1x1xi8>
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
