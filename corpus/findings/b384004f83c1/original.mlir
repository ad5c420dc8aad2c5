// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=3276270333
#map = affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>
module {
  func.func @f0(%arg0: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}) {
    %c0 = arith.constant 0 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [7], strides: [1] : memref<8xi8> to memref<7xi8, strided<[1], offset: 1>>
    %dim = memref.dim %reinterpret_cast, %c0 : memref<7xi8, strided<[1], offset: 1>>
    %alloc = memref.alloc() : memref<8xi8, #map>
    %0 = memref.load %alloc[%dim] : memref<8xi8, #map>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
