// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=443153250
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<[4, -32762, -32713, 26866, 32767, -30180, -32768, 6431]> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}) {
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[%arg2] : memref<8xi16>
      affine.store %0, %arg1[%arg2] : memref<8xi16>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg1[%arg2] : memref<8xi16>
      affine.store %0, %arg0[(%arg2 * 2) mod 8] : memref<8xi16>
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
