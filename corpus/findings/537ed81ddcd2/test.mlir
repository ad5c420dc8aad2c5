// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<1x2x1xf64>, %arg1: memref<1x2x1xf64>, %arg2: memref<1x2x2xf64, strided<[16, 4, 1]>>) {
    linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg2, %arg0 : memref<1x2x2xf64, strided<[16, 4, 1]>>, memref<1x2x1xf64>) outs(%arg1 : memref<1x2x1xf64>)
    return
  }
}
