// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=913976056
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d1)>
module {
  func.func @f1(%arg0: vector<2x2xf64>, %arg1: vector<1x2x2xf64>, %arg2: vector<2x2xf64>) -> vector<2x2xf64> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg2 : vector<1x2x2xf64>, vector<2x2xf64> into vector<2x2xf64>
    return %0 : vector<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
