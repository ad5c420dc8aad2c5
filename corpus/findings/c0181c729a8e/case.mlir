// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=162803083
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f4(%arg0: memref<10x10xi8> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]> : tensor<10x10xi8>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<10x10xi8>
        affine.store %0, %arg0[%arg1, %arg2 + 2] : memref<10x10xi8>
        %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<10x10xi8> into memref<100xi8>
        affine.store %0, %collapse_shape[32] : memref<100xi8>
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
