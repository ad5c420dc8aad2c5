// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1293015241
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    affine.for %arg3 = 0 to 6 {
      affine.store %arg1, %arg0[%arg3] : memref<6xi32>
    }
    %subview = memref.subview %arg0[%c0] [6] [1] : memref<6xi32> to memref<6xi32, strided<[1], offset: ?>>
    affine.store %c-1_i32, %subview[symbol(%arg2)] : memref<6xi32, strided<[1], offset: ?>>
    affine.for %arg3 = 0 to 6 {
      %0 = affine.load %arg0[%arg3] : memref<6xi32>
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
