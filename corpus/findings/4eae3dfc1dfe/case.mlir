// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=4069129949
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<6x6xindex> {regionfuzz.value = dense<0> : tensor<6x6xindex>}, %arg1: index {regionfuzz.value = 8 : index}) {
    %c2 = arith.constant 2 : index
    affine.for %arg2 = -3 to 1 {
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %arg0[%arg2 + 5, 1] : memref<6x6xindex>
        affine.store %0, %arg0[%arg2 + 4, %arg3] : memref<6x6xindex>
        %subview = memref.subview %arg0[%arg3, 1] [2, 1] [%c2, 1] : memref<6x6xindex> to memref<2x1xindex, strided<[?, 1], offset: ?>>
        affine.store %arg1, %subview[%arg2 mod 2, 0] : memref<2x1xindex, strided<[?, 1], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
