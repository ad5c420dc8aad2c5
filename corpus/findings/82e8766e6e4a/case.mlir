// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3147772582
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
module {
  func.func @f0(%arg0: vector<1x2x2xi16>) -> vector<2x2xi16> {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi16>
    %cst_0 = arith.constant dense<0> : vector<2x2xi16>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %cst_0 : vector<1x2x2xi16>, vector<2x2xi16> into vector<2x2xi16>
    return %0 : vector<2x2xi16>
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
