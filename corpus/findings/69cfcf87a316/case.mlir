// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=2177668984
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: i32, %arg1: memref<i32>, %arg2: memref<1xi32>, %arg3: memref<1xi32, strided<[2], offset: ?>>, %arg4: memref<2xi16>, %arg5: i16, %arg6: i1) {
    scf.if %arg6 {
      linalg.map outs(%arg4 : memref<2xi16>)
        (%init: i16) {
          linalg.yield %arg5 : i16
        }
    } else {
      linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg3, %arg2 : memref<1xi32, strided<[2], offset: ?>>, memref<1xi32>) outs(%arg1 : memref<i32>) {
      ^bb0(%in: i32, %in_0: i32, %out: i32):
        linalg.yield %arg0 : i32
      }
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
