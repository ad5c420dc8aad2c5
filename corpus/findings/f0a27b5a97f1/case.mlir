// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=1749727325
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: i8 {regionfuzz.value = 0 : i8}) {
    affine.for %arg3 = 0 to 3 {
      %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg2) -> (i8) {
        affine.store %arg5, %arg0[%arg4] : memref<2xi8>
        affine.yield %arg1 : i8
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
