// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize{top-down=false max-num-rewrites=8 max-iterations=2})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2x2xf32>, %arg3: tensor<2x2xf32>, %arg4: tensor<?xf32>, %arg5: f32, %arg6: f32, %arg7: f32, %arg8: tensor<?xf32>, %arg9: index, %arg10: index, %arg11: tensor<?xf32>, %arg12: f32, %arg13: index) -> tensor<?xf32> {
    %cast = tensor.cast %arg0 : tensor<2xf32> to tensor<?xf32>
    %mapped = linalg.map ins(%arg4, %cast : tensor<?xf32>, tensor<?xf32>) outs(%arg8 : tensor<?xf32>)
      (%in: f32, %in_2: f32, %init: f32) {
        linalg.yield %arg7 : f32
      }
    %0 = linalg.max ins(%mapped, %mapped : tensor<?xf32>, tensor<?xf32>) outs(%mapped : tensor<?xf32>) -> tensor<?xf32>
    %extracted_slice = tensor.extract_slice %arg1[0] [%arg10] [1] : tensor<2xf32> to tensor<?xf32>
    %cast_0 = tensor.cast %arg2 : tensor<2x2xf32> to tensor<?x?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "reduction"]} ins(%0, %extracted_slice, %cast_0 : tensor<?xf32>, tensor<?xf32>, tensor<?x?xf32>) outs(%0 : tensor<?xf32>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      linalg.yield %arg12 : f32
    } -> tensor<?xf32>
    %extracted_slice_1 = tensor.extract_slice %arg3[0, 0] [%arg9, %arg13] [1, 1] : tensor<2x2xf32> to tensor<?x?xf32>
    %2 = linalg.generic {indexing_maps = [#map1, #map2, #map], iterator_types = ["parallel", "reduction"]} ins(%1, %extracted_slice_1 : tensor<?xf32>, tensor<?x?xf32>) outs(%arg11 : tensor<?xf32>) {
    ^bb0(%in: f32, %in_2: f32, %out: f32):
      linalg.yield %arg5 : f32
    } -> tensor<?xf32>
    return %2 : tensor<?xf32>
  }
}
