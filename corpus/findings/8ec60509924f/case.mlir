// regionfuzz: version=1 subject=mlir/test-vector-contraction-prepare-for-mmt-lowering seed=1752701252
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: vector<2x2xi16>, %arg1: vector<2x2xi32>, %arg2: vector<2x2x2xi1>) -> vector<2x2xi32> {
    %cst = arith.constant dense<0> : vector<2x2xi16>
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %arg1 : vector<2x2xi16>, vector<2x2xi16> into vector<2x2xi32> } : vector<2x2x2xi1> -> vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
