// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1595445727
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: i32 {regionfuzz.value = 6 : i32}) {
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    affine.for %arg2 = 0 to 6 {
      affine.store %arg1, %arg0[%arg2] : memref<6xi32>
    }
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [4], strides: [1] : memref<6xi32> to memref<4xi32, strided<[1], offset: 2>>
    memref.store %c0_i32, %reinterpret_cast[%c2] : memref<4xi32, strided<[1], offset: 2>>
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<6xi32>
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
