// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=4254263065
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<4x2xi32>, %arg1: vector<2x4xi32>, %arg2: vector<2x2x4xi1>, %arg3: vector<2x2xi32>, %arg4: vector<4x2xi32>) -> (vector<2x2xi32>, vector<1x4x2xi32>) {
    %0 = vector.broadcast %arg4 : vector<4x2xi32> to vector<1x4x2xi32>
    %1 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg3 : vector<2x4xi32>, vector<4x2xi32> into vector<2x2xi32> } : vector<2x2x4xi1> -> vector<2x2xi32>
    return %1, %0 : vector<2x2xi32>, vector<1x4x2xi32>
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
