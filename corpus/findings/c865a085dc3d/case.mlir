// regionfuzz: version=1 subject=mlir/canonicalize seed=3860968948
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: f32, %arg2: index, %arg3: index, %arg4: tensor<?x2xf32>) -> tensor<?x?xf32> {
    %c4 = arith.constant 4 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg3, %arg3] [1, 1] : tensor<2x2xf32> to tensor<?x?xf32>
    %0 = tensor.empty(%c4, %arg2) : tensor<?x?xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%extracted_slice, %arg4 : tensor<?x?xf32>, tensor<?x2xf32>) outs(%0 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<?x?xf32>
    return %1 : tensor<?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
