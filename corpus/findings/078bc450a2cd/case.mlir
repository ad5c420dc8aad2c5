// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=144810937
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 0 : i8}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: i8 {regionfuzz.value = 0 : i8}) {
    affine.store %arg4, %arg0[%arg2] : memref<2xi8>
    memref.store %arg1, %arg0[%arg3] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
