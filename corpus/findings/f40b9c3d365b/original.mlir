// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=162803083
module {
  func.func @f4(%arg0: memref<10x10xi8> {regionfuzz.value = dense<[[-35, 125, 100, -128, 1, 7, 5, -65, -122, -60], [7, 4, 102, -128, 127, 1, 0, -127, 1, -118], [-1, -19, 13, -128, 9, 2, 61, 94, -1, -84], [3, -125, -122, 1, 9, -127, 1, -128, -128, -122], [0, -122, 115, -128, 8, 83, 8, 5, -21, 36], [1, -108, 104, -127, -127, 127, 127, 127, 9, -40], [0, -19, -94, 1, 6, 1, -128, 0, -128, -127], [35, -25, -128, -128, -127, 107, 0, -127, -128, 53], [-128, -9, 5, -61, -127, -128, 67, 127, 23, -46], [3, 47, 122, 4, -128, 5, -112, 6, -128, -127]]> : tensor<10x10xi8>}) {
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
