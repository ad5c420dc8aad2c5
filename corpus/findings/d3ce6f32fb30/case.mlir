// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3070355800
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg1: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg2: i8 {regionfuzz.value = 1 : i8}, %arg3: index {regionfuzz.value = 2 : index}) {
    affine.for %arg4 = 0 to 5 {
      %0 = affine.load %arg0[%arg4] : memref<5xi8>
      affine.store %0, %arg1[%arg4] : memref<5xi8>
    }
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg3] [%c1] [1] : memref<5xi8> to memref<?xi8, strided<[1], offset: ?>>
    %c0 = arith.constant 0 : index
    memref.store %arg2, %subview[%c0] : memref<?xi8, strided<[1], offset: ?>>
    affine.for %arg4 = 0 to 5 {
      %0 = affine.load %arg0[%arg4] : memref<5xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
