// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1438464149
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2x2xi8>, %arg2: tensor<2x2x2xi8>) {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%arg2 : tensor<2x2x2xi8>) -> tensor<2x2x2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
