// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2928535449
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1, d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xi8>, %arg1: tensor<2x2xi8>, %arg2: i8, %arg3: tensor<?x2xi8>, %arg4: tensor<?x2xi8>) -> tensor<2x2xi8> {
    %unpack = linalg.unpack %arg4 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?x2xi8> -> tensor<2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%unpack, %arg3 : tensor<2xi8>, tensor<?x2xi8>) outs(%arg1 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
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
