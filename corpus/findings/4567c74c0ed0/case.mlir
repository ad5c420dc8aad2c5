// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2737041843
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: index {regionfuzz.value = -1 : index}) {
    affine.for %arg3 = 0 to %arg2 step 2 {
      %0 = affine.load %arg1[%arg0, 1] : memref<2x2xi8>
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
