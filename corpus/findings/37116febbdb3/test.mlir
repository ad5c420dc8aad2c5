// RUN: timeout -s KILL 30 env MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: index, %arg1: tensor<2xf32>, %arg2: tensor<2x?xf32>, %arg3: tensor<?x?xf32>) -> tensor<?x?xf32> {
    %idx2 = index.constant 2
    %0 = arith.minsi %arg0, %idx2 : index
    %1 = arith.maxsi %0, %idx2 : index
    %extracted_slice = tensor.extract_slice %arg1[0] [%1] [1] : tensor<2xf32> to tensor<?xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %extracted_slice : tensor<2x?xf32>, tensor<?xf32>) outs(%arg3 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %3 = arith.mulf %in, %in_0 : f32
      %4 = arith.addf %out, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<?x?xf32>
    return %2 : tensor<?x?xf32>
  }
}
