// regionfuzz: version=1 subject=mlir/convert-linalg-to-affine-loops seed=4282324236
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<?x1x2xi8, strided<[?, ?, ?], offset: ?>>, %arg3: memref<2x2x?x1xi8>, %arg4: index) {
    %subview = memref.subview %arg3[%arg4, %arg4, %arg4, 0] [1, 2, 1, %arg1] [1, 1, 2, 2] : memref<2x2x?x1xi8> to memref<2x1x?xi8, strided<[?, 2, 2], offset: ?>>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%subview, %arg2 : memref<2x1x?xi8, strided<[?, 2, 2], offset: ?>>, memref<?x1x2xi8, strided<[?, ?, ?], offset: ?>>) outs(%subview : memref<2x1x?xi8, strided<[?, 2, 2], offset: ?>>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg0 : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
