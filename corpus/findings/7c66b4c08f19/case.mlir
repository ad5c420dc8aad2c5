// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3096794323
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (7, d1)>
module {
  func.func @f0(%arg0: tensor<8x1xi16>, %arg1: tensor<8x1xi16>, %arg2: index, %arg3: i16, %arg4: tensor<8x1xi16>) -> tensor<8x1xi16> {
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [8, %arg2] [1, 1] : tensor<8x1xi16> to tensor<8x?xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0, %extracted_slice : tensor<8x1xi16>, tensor<8x1xi16>, tensor<8x?xi16>) outs(%arg4 : tensor<8x1xi16>) {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i16):
      linalg.yield %arg3 : i16
    } -> tensor<8x1xi16>
    return %0 : tensor<8x1xi16>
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
