// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=3692889406
module {
  func.func @f0(%arg0: i8, %arg1: memref<?xi8>) {
    %c-1 = arith.constant -1 : index
    %subview = memref.subview %arg1[%c-1] [8] [1] : memref<?xi8> to memref<8xi8, strided<[1], offset: ?>>
    memref.store %arg0, %subview[%c-1] : memref<8xi8, strided<[1], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
