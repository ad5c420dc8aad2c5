#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0)>
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i32 {regionfuzz.value = 7 : i32}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<1xi32, 1>
    affine.store %arg2, %arg0[%arg1] : memref<4xi32>
    %subview = memref.subview %arg0[1] [3] [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: 1>>
    %0 = affine.apply #map(%arg1)
    %1 = affine.apply #map1()[%arg1]
    %2 = affine.load %alloc[0] : memref<1xi32, 1>
    affine.store %2, %arg0[symbol(%arg1)] : memref<4xi32>
    memref.dealloc %alloc : memref<1xi32, 1>
    return
  }
}
