// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=501686179
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: memref<7x7xi16> {regionfuzz.value = dense<0> : tensor<7x7xi16>}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: i16 {regionfuzz.value = 1 : i16}, %arg4: i16 {regionfuzz.value = 5 : i16}) {
    affine.for %arg5 = 0 to %arg0 {
      affine.for %arg6 = 0 to 5 {
        affine.store %arg3, %arg1[%arg5, %arg6] : memref<7x7xi16>
        affine.store %arg4, %arg1[%arg6, %arg2] : memref<7x7xi16>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
