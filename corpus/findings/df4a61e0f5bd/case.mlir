// regionfuzz: version=1 subject=mlir/affine-parallelize seed=1914557924
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: index {regionfuzz.value = 0 : index}) {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xi16>
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [5], strides: [1] : memref<4x4xi16> to memref<5xi16, strided<[1]>>
      affine.store %arg1, %reinterpret_cast[%arg3 + 1] : memref<5xi16, strided<[1]>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
