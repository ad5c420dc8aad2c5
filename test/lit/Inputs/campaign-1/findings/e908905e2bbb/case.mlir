// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3517818245
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg1: i8 {regionfuzz.value = -2 : i8}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: index {regionfuzz.value = 4 : index}) {
    affine.for %arg4 = %arg3 to %arg2 {
      affine.store %arg1, %arg0[0] : memref<4xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
