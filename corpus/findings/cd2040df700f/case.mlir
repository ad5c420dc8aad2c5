// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3956145958
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: index {regionfuzz.value = -6 : index}, %arg2: memref<i32, strided<[], offset: 1>> {regionfuzz.value = dense<3> : tensor<i32>}) {
    affine.for %arg3 = -3 to %arg1 {
      affine.store %arg0, %arg2[] : memref<i32, strided<[], offset: 1>>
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
