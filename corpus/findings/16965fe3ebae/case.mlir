// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3138534726
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: i8 {regionfuzz.value = 1 : i8}) {
    %0 = affine.load %arg0[%arg2] : memref<2xi8>
    memref.copy %arg1, %arg0 : memref<2xi8> to memref<2xi8>
    affine.store %arg3, %arg0[%arg2] : memref<2xi8>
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
