// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3998922680
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 1 : i16}, %arg1: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg2: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 2 : index}) {
    %c1 = arith.constant 1 : index
    affine.for %arg5 = 0 to 4 {
      affine.store %arg0, %arg2[%arg3, %arg5] : memref<4x4xi16>
    }
    %subview = memref.subview %arg2[0, 0] [4, 4] [%c1, 1] : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    memref.copy %arg1, %subview : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg2[%arg4, %arg5] : memref<4x4xi16>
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
