// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=372693966
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f1(%arg0: vector<4xi8>, %arg1: i8) -> i8 {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xi8>, vector<4xi8> into i8
    return %0 : i8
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
