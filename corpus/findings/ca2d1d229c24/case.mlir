// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3629278563
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<1x1xf64>, %arg1: tensor<1x1xf64>) -> tensor<1x1xf64> {
    %collapsed = tensor.collapse_shape %arg1 [] : tensor<1x1xf64> into tensor<f64>
    %expanded = tensor.expand_shape %collapsed [] output_shape [1] : tensor<f64> into tensor<1xf64>
    %pack = linalg.pack %expanded outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg0 : tensor<1xf64> -> tensor<1x1xf64>
    return %pack : tensor<1x1xf64>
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
