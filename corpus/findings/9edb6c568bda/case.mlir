// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3498111613
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: i16 {regionfuzz.value = 3 : i16}) {
    affine.for %arg3 = 0 to 6 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      affine.store %arg2, %arg1[%arg3] : memref<8xi16>
    }
    %subview = memref.subview %arg1[0] [8] [1] : memref<8xi16> to memref<8xi16, strided<[1]>>
    memref.copy %arg0, %subview : memref<8xi16> to memref<8xi16, strided<[1]>>
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[2] : memref<8xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
