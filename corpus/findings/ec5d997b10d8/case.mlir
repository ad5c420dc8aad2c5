// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1906774506
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: memref<10xi32> {regionfuzz.value = dense<0> : tensor<10xi32>}, %arg1: i32 {regionfuzz.value = 7 : i32}, %arg2: memref<?x?xi32, strided<[8, 2]>> {regionfuzz.layout = strided<[8, 2]>, regionfuzz.value = dense<0> : tensor<5x4xi32>}, %arg3: index {regionfuzz.value = 1 : index}) {
    %c4 = arith.constant 4 : index
    affine.for %arg4 = 3 to %arg3 {
      %subview = memref.subview %arg0[2] [%c4] [2] : memref<10xi32> to memref<?xi32, strided<[2], offset: 2>>
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg2 : memref<?x?xi32, strided<[8, 2]>>) outs(%subview : memref<?xi32, strided<[2], offset: 2>>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg1 : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
