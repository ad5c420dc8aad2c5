// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=613196150
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg1: index {regionfuzz.value = 0 : index}) {
    affine.for %arg2 = 0 to 3 {
      %0 = memref.load %arg0[%arg1] : memref<4xi16>
      affine.store %0, %arg0[%arg2] : memref<4xi16>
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
