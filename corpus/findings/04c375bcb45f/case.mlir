// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2272300798
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %alloca = memref.alloca() : memref<4x4xi32>
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 4 {
        affine.store %arg1, %alloca[%arg2, %arg3] : memref<4x4xi32>
        %c3 = arith.constant 3 : index
        memref.store %arg1, %arg0[%c3, %arg2] : memref<4x4xi32>
      }
    }
    affine.for %arg2 = 1 to 4 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %alloca[%arg2, %arg3] : memref<4x4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
