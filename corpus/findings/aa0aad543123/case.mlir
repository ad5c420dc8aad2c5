// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1025809249
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: i1 {regionfuzz.value = false}, %arg3: index {regionfuzz.value = 0 : index}) {
    %0 = affine.load %arg0[%arg3] : memref<2xi16>
    scf.if %arg2 {
      affine.store %0, %arg1[%arg3] : memref<2xi16>
    } else {
    }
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
