// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-emulate-unsupported-floats{source-types=f32 target-type=f64})' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2xf32>, %arg1: vector<2x2xf32>, %arg2: vector<2x2xi1>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg1, %cst, %arg0 : vector<2x2xf32>, vector<2xf32> into vector<2xf32> } : vector<2x2xi1> -> vector<2xf32>
    return
  }
}
