// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2946858620
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}) {
    affine.for %arg2 = 0 to 6 {
      affine.for %arg3 = 0 to 6 {
        memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
        %0 = affine.load %arg1[%arg2] : memref<6xi32>
        affine.store %0, %arg0[%arg3] : memref<6xi32>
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
