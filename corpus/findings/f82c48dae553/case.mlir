// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3173589497
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<5xi16> {regionfuzz.value = dense<[2, 20835, 127, -21139, 32767]> : tensor<5xi16>}, %arg1: memref<5xi16> {regionfuzz.value = dense<0> : tensor<5xi16>}) {
    affine.for %arg2 = 0 to 5 {
      %0 = affine.load %arg0[%arg2] : memref<5xi16>
      affine.store %0, %arg1[%arg2] : memref<5xi16>
      affine.store %0, %arg0[0] : memref<5xi16>
    }
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg1[%arg2] : memref<5xi16>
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
