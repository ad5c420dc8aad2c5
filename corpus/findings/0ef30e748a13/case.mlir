// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2954376404
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2x4xi32>, %arg1: vector<2xi32>, %arg2: vector<4xi32>, %arg3: vector<2x4xi1>) -> vector<2xi32> {
    %0 = vector.mask %arg3 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<4xi32>, vector<2x4xi32> into vector<2xi32> } : vector<2x4xi1> -> vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
