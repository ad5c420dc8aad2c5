#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}) {
    %c0 = arith.constant 0 : index
    affine.for %arg2 = 0 to 6 {
      memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
      %0 = affine.load %arg1[%c0] : memref<6xi32>
      affine.store %0, %arg0[%arg2] : memref<6xi32>
      %1 = affine.apply #map(%c0)
      memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
      %2 = affine.load %arg1[%1] : memref<6xi32>
      affine.store %2, %arg0[%arg2] : memref<6xi32>
      %3 = affine.apply #map1(%c0)
      memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
      %4 = affine.load %arg1[%3] : memref<6xi32>
      affine.store %4, %arg0[%arg2] : memref<6xi32>
      %5 = affine.apply #map2(%c0)
      memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
      %6 = affine.load %arg1[%5] : memref<6xi32>
      affine.store %6, %arg0[%arg2] : memref<6xi32>
    }
    affine.for %arg2 = 4 to 6 {
      affine.for %arg3 = 0 to 6 {
        memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
        %0 = affine.load %arg1[%arg2] : memref<6xi32>
        affine.store %0, %arg0[%arg3] : memref<6xi32>
      }
    }
    return
  }
}
