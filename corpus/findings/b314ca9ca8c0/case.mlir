// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=3466249210
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<6x2xindex> {regionfuzz.value = dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]]> : tensor<6x2xindex>}, %arg1: index {regionfuzz.value = 1 : index}) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 2 {
        %c2 = arith.constant 2 : index
        %0 = arith.addi %arg3, %c2 : index
        %1 = memref.load %arg0[%0, %arg1] : memref<6x2xindex>
        affine.store %1, %arg0[%arg2 + 2, %arg1] : memref<6x2xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
