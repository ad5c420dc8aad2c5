// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @main(%arg0: memref<2x2xi32, strided<[5, 1], offset: 6>> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> memref<*xi32> {
    %cast = memref.cast %arg0 : memref<2x2xi32, strided<[5, 1], offset: 6>> to memref<*xi32>
    return %cast : memref<*xi32>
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
