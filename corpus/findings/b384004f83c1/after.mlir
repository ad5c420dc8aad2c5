#map = affine_map<()[s0] -> (s0 floordiv 2)>
#map1 = affine_map<()[s0] -> (s0 mod 2)>
module {
  func.func @f0(%arg0: memref<4x2xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg1: memref<8xi8> {regionfuzz.value = dense<0> : tensor<7xi8>}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0 : memref<8xi8>
    %0 = affine.apply #map()[%dim]
    %1 = affine.apply #map1()[%dim]
    %2 = memref.load %arg0[%0, %1] : memref<4x2xi8>
    return
  }
}
