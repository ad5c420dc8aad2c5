#map = affine_map<(d0) -> (0)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i32 {regionfuzz.value = 0 : i32}) {
    %alloc = memref.alloc() : memref<1x1xi32>
    %c0 = arith.constant 0 : index
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg3, %arg1] : memref<4x4xi32>
    }
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %alloc[0, 0] : memref<1x1xi32>
      %0 = affine.apply #map(%arg3)
      %1 = affine.apply #map1(%arg3)
      %2 = affine.load %alloc[0, %arg3 - symbol(%arg1)] : memref<1x1xi32>
    }
    return
  }
}
