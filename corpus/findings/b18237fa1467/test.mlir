// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=4037108558
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: memref<4xi32, strided<[1], offset: 1>> {regionfuzz.value = dense<0> : tensor<4xi32>}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg2, %c0 : memref<4xi32, strided<[1], offset: 1>>
    affine.store %arg1, %arg0[3, symbol(%dim) - 1] : memref<4x4xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// Stock tools do not pin the fault down: the case cannot be made a program that runs alone.
// The fault: access out of bounds in `affine.store %arg1, %arg0[3, symbol(%dim) - 1] : memref<4x4xi32>`
