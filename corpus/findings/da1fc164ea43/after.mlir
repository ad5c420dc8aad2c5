#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3, 4)>
module {
  func.func private @f0(%arg0: memref<6x6xindex>, %arg1: index) {
    affine.store %arg1, %arg0[(symbol(%arg1) * -8) mod 6, 3] : memref<6x6xindex>
    return
  }
  func.func @f2(%arg0: memref<6x6xindex> {regionfuzz.value = dense<[[2, 2, 0, 8, 5, 9], [3, 3, 9, 8, 6, 8], [6, 2, 9, 0, 6, 9], [-1, 1, 0, 3, 2, 1], [1, 5, 0, -2, 9, 4], [2, 4, 8, 0, 1, 4]]> : tensor<6x6xindex>}) attributes {regionfuzz.environment = 10 : i64} {
    affine.for %arg1 = 0 to 2 step 3 {
      affine.for %arg2 = 0 to 4 step 3 {
        affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
          affine.for %arg4 = #map(%arg2) to min #map2(%arg2) {
            %0 = affine.load %arg0[%arg3, %arg4 + 1] : memref<6x6xindex>
            func.call @f0(%arg0, %0) : (memref<6x6xindex>, index) -> ()
          }
        }
      }
    }
    return
  }
}
