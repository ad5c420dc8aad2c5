// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg3] : memref<4xi32>
      %c0 = arith.constant 0 : index
      %0 = arith.index_cast %arg3 : index to i32
      memref.store %0, %arg0[%c0] : memref<4xi32>
    }
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3] : memref<4xi32>
      affine.store %0, %arg1[%arg3] : memref<4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
