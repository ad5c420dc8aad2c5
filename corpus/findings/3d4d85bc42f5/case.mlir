// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2738743586
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<8x8xindex> {regionfuzz.value = dense<0> : tensor<8x8xindex>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 8 : index}) {
    affine.for %arg3 = 0 to 5 {
      affine.for %arg4 = 0 to 6 {
        affine.store %arg2, %arg0[%arg3, %arg4 + 1] : memref<8x8xindex>
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %subview = memref.subview %arg0[1, %c0] [4, 8] [2, %c1] : memref<8x8xindex> to memref<4x8xindex, strided<[16, ?], offset: ?>>
        affine.store %arg1, %subview[%arg3 mod 4, %arg4] : memref<4x8xindex, strided<[16, ?], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
