// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1942343986
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg2] : memref<4xi32>
        %1 = affine.load %arg0[%arg2] : memref<4xi32>
        %c1_i32 = arith.constant 1 : i32
        %2 = affine.load %arg0[%arg2 + 1] : memref<4xi32>
        %3 = arith.addi %2, %c1_i32 : i32
        affine.store %3, %arg0[%arg2 + 1] : memref<4xi32>
        %4 = arith.addi %1, %0 : i32
        affine.store %4, %arg0[%arg2] : memref<4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
