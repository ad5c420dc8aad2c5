// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=389040155
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<i32>, %arg1: i32, %arg2: memref<2x2x2xi32, strided<[48, 6, 1], offset: 96>>, %arg3: memref<2x?xi32, strided<[9, 1], offset: 1>>, %arg4: memref<?x2xi8>, %arg5: memref<?x2xi8, strided<[?, ?], offset: ?>>) {
    linalg.map ins(%arg5 : memref<?x2xi8, strided<[?, ?], offset: ?>>) outs(%arg4 : memref<?x2xi8>)
      (%in: i8, %init: i8) {
        linalg.yield %in : i8
      }
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %arg0 : memref<2x?xi32, strided<[9, 1], offset: 1>>, memref<i32>) outs(%arg2 : memref<2x2x2xi32, strided<[48, 6, 1], offset: 96>>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-std)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
