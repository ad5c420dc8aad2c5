// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=972531950
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 6 : i32}) {
    affine.for %arg3 = 0 to 2 {
      affine.for %arg4 = 0 to 2 {
        linalg.transpose ins(%arg0 : memref<2x2xi32>) outs(%arg1 : memref<2x2xi32>) permutation = [1, 0] 
        linalg.transpose ins(%arg1 : memref<2x2xi32>) outs(%arg0 : memref<2x2xi32>) permutation = [0, 1] 
        affine.store %arg2, %arg0[%arg3, %arg4] : memref<2x2xi32>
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
