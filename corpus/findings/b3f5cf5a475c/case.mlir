// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1025809249
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f3(%arg0: memref<5xi32> {regionfuzz.value = dense<[1, 1710436183, 256, 1517457022, 1245349635]> : tensor<5xi32>}, %arg1: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) {
    affine.for %arg2 = 0 to 5 {
      %0 = affine.load %arg0[%arg2 floordiv 2] : memref<5xi32>
      affine.store %0, %arg1[%arg2] : memref<5xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
