// regionfuzz: version=1 subject=mlir/affine-parallelize seed=285477092
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<10x10x10xi8> {regionfuzz.value = dense<0> : tensor<10x10x10xi8>}, %arg1: i8 {regionfuzz.value = 9 : i8}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = -1 : index}, %arg4: i8 {regionfuzz.value = 7 : i8}) {
    affine.for %arg5 = -1 to 5 step 2 {
      affine.store %arg4, %arg0[%arg2 - 2, %arg3 + 1, %arg5 + 2] : memref<10x10x10xi8>
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [8], strides: [2] : memref<10x10x10xi8> to memref<8xi8, strided<[2], offset: 1>>
      affine.store %arg1, %reinterpret_cast[-%arg5 + 3] : memref<8xi8, strided<[2], offset: 1>>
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
