// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=405467989
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: i8, %arg2: i8, %arg3: tensor<2x1x?xi8>, %arg4: tensor<?x?xi8>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %arg0 : tensor<?x?xi8>, tensor<i8>) outs(%arg3 : tensor<2x1x?xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = linalg.index 1 : index
      %2 = arith.index_castui %1 : index to i8
      %3 = arith.cmpi ule, %arg2, %2 : i8
      linalg.yield %arg1 : i8
    } -> tensor<2x1x?xi8>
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
