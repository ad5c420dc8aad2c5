#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f0(%arg0: memref<6x6xindex> {regionfuzz.value = dense<0> : tensor<6x6xindex>}, %arg1: index {regionfuzz.value = 8 : index}) {
    %c2 = arith.constant 2 : index
    affine.for %arg2 = -3 to 1 step 2 {
      affine.for %arg3 = 0 to 2 {
        affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
          affine.for %arg5 = #map(%arg3) to #map2(%arg3) {
            %0 = affine.load %arg0[%arg4 + 5, 1] : memref<6x6xindex>
            affine.store %0, %arg0[%arg4 + 4, %arg5] : memref<6x6xindex>
            %subview = memref.subview %arg0[%arg5, 1] [2, 1] [%c2, 1] : memref<6x6xindex> to memref<2x1xindex, strided<[?, 1], offset: ?>>
            affine.store %arg1, %subview[%arg4 mod 2, 0] : memref<2x1xindex, strided<[?, 1], offset: ?>>
          }
        }
      }
    }
    return
  }
}
