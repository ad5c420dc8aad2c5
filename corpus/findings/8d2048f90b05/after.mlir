#map = affine_map<()[s0] -> (s0 floordiv 2)>
#map1 = affine_map<()[s0] -> (s0 mod 2)>
module {
  func.func @f0(%arg0: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}) {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [8], strides: [1] : memref<8xi8> to memref<8xi8>
    %dim = memref.dim %reinterpret_cast, %c0 : memref<8xi8>
    %alloc = memref.alloc() : memref<4x2xi8>
    %0 = affine.apply #map()[%dim]
    %1 = affine.apply #map1()[%dim]
    %2 = memref.load %alloc[%0, %1] : memref<4x2xi8>
    return
  }
}
