// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1205689300
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 8 {
      %0 = affine.load %arg0[%arg1] : memref<8xi32>
      %1 = arith.subi %0, %c1_i32 : i32
      affine.store %1, %arg0[%arg1] : memref<8xi32>
    }
    affine.for %arg1 = 1 to 8 {
      %0 = affine.load %arg0[%arg1] : memref<8xi32>
      affine.store %0, %arg0[%arg1] : memref<8xi32>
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
