// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2532238001
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: f64, %arg1: f64, %arg2: tensor<2x?xf64>, %arg3: tensor<3x2xf32>) -> tensor<6x?xf64> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg3[2, %c0] [1, 2] [1, 1] : tensor<3x2xf32> to tensor<1x2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x2xf32>) outs(%arg2 : tensor<2x?xf64>) {
    ^bb0(%in: f32, %out: f64):
      linalg.yield %arg1 : f64
    } -> tensor<2x?xf64>
    %padded = tensor.pad %0 low[1, 3] high[3, 1] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg0 : f64
    } : tensor<2x?xf64> to tensor<6x?xf64>
    return %padded : tensor<6x?xf64>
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
