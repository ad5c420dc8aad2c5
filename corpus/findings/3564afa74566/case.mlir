// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: memref<2x4xi32> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi32>}) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg1, 1] : memref<2x4xi32>
        affine.store %0, %arg0[1, %arg2] : memref<2x4xi32>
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
