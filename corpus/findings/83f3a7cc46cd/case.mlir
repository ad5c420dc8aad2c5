// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=718273385
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<4x4xindex> {regionfuzz.value = dense<0> : tensor<4x4xindex>}, %arg1: index {regionfuzz.value = 2 : index}) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 2 {
        affine.store %arg1, %arg0[%arg3, %arg3] : memref<4x4xindex>
        affine.store %arg2, %arg0[%arg2, (%arg2 * 6) mod 4] : memref<4x4xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
