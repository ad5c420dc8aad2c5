// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-linalg-to-std)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: f32, %arg1: memref<2x2x2x2xf32>, %arg2: memref<2x2x2x2xi16>, %arg3: memref<2x2x2x2xi16>) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg3 : memref<2x2x2x2xi16>) outs(%arg2 : memref<2x2x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg2 : memref<2x2x2x2xi16>) outs(%arg1 : memref<2x2x2x2xf32>) {
    ^bb0(%in: i16, %out: f32):
      linalg.yield %arg0 : f32
    }
    return
  }
}
