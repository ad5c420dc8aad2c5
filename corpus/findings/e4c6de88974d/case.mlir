// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=3864706926
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2 + d4, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: memref<2x2x3x2xi16>, %arg1: memref<2xi16>, %arg2: memref<2x2x2x2xi32>, %arg3: i32) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x2x3x2xi16>, memref<2xi16>) outs(%arg2 : memref<2x2x2x2xi32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      linalg.yield %arg3 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
