// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3760127546
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<f32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<1x1xf32>, %arg3: tensor<2x?xf32>, %arg4: index, %arg5: index, %arg6: f32, %arg7: tensor<?xf32>) -> (tensor<2x?xf32>, tensor<1x1xf32>) {
    %cst = arith.constant 0x4B800000 : f32
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<f32> into tensor<1xf32>
    %pack = linalg.pack %expanded padding_value(%cst : f32) inner_dims_pos = [0] inner_tiles = [1] into %arg2 : tensor<1xf32> -> tensor<1x1xf32>
    %extracted_slice = tensor.extract_slice %arg1[0, 0, 0] [%arg5, 2, %arg4] [1, 1, 1] : tensor<2x2x1xf32> to tensor<?x2x?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice, %arg7 : tensor<?x2x?xf32>, tensor<?xf32>) outs(%arg3 : tensor<2x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg6 : f32
    } -> tensor<2x?xf32>
    return %0, %pack : tensor<2x?xf32>, tensor<1x1xf32>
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
