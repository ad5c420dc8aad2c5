// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3680441941
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}) {
    affine.for %arg3 = 0 to %arg2 {
      %c0_i32 = arith.constant 0 : i32
      affine.store %c0_i32, %arg0[%arg1] : memref<2xi32>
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
