// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2503401272
module {
  func.func @f0(%arg0: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) -> index {
    %c0 = arith.constant 0 : index
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [2], strides: [2] : memref<5xi32> to memref<2xi32, strided<[2], offset: 2>>
    %dim = memref.dim %reinterpret_cast, %c0 : memref<2xi32, strided<[2], offset: 2>>
    return %dim : index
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
