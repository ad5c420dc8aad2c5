// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=3062099418
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f3(%arg0: memref<1x2x1xi32> {regionfuzz.value = dense<5> : tensor<1x2x1xi32>}, %arg1: memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>> {regionfuzz.value = dense<0> : tensor<1x1x2xi32>}, %arg2: memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>> {regionfuzz.layout = strided<[32, 8, 1], offset: 32>, regionfuzz.value = dense<0> : tensor<1x2x2xi32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg2 : memref<1x2x1xi32>, memref<1x?x?xi32, strided<[32, 8, 1], offset: 32>>) outs(%arg1 : memref<?x1x2xi32, strided<[8, 8, 1], offset: 16>>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %0 = arith.muli %in, %in_0 : i32
      %1 = arith.addi %out, %0 : i32
      linalg.yield %1 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
