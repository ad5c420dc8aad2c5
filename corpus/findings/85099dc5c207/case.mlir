// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1183070485
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x2xi32>, %arg2: index, %arg3: index) -> tensor<1x?x2xi32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg3, %arg2] [1, 1] : tensor<2x2xi32> to tensor<?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?x?xi32>) outs(%arg1 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x2xi32>
    %expanded = tensor.expand_shape %0 [[0, 1], [2]] output_shape [1, %arg3, 2] : tensor<?x2xi32> into tensor<1x?x2xi32>
    return %expanded : tensor<1x?x2xi32>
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
