#map = affine_map<(d0) -> ((d0 * 2 + 5) mod 8)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 5 : i8}, %arg1: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg2: index {regionfuzz.value = 5 : index}) {
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<7xi8, 1>
    %0 = affine.apply #map(%arg2)
    affine.store %arg0, %alloc[symbol(%arg2) * 2 - ((symbol(%arg2) * 2 + 5) floordiv 8) * 8 + 4] : memref<7xi8, 1>
    affine.for %arg3 = 1 to 8 {
      %1 = affine.load %alloc[%arg3 - 1] : memref<7xi8, 1>
      affine.store %1, %arg1[%arg3] : memref<8xi8>
    }
    memref.dealloc %alloc : memref<7xi8, 1>
    return
  }
}
