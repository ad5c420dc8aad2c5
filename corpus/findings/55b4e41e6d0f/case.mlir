// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1260087157
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}, %arg1: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[%arg2] : memref<8xi32>
      affine.store %0, %arg0[%arg2] : memref<8xi32>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[(%arg2 * 6 - 3) mod 8] : memref<8xi32>
      affine.store %0, %arg1[%arg2] : memref<8xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
