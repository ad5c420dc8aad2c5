// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1511867814
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 1 : index}) {
    %0 = affine.load %arg0[%arg1, (%arg1 floordiv 8) * 4] : memref<2x2xi32>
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
