// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=700883817
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<0> : tensor<6x6xi32>}, %arg1: index {regionfuzz.value = 2 : index}) {
    %c10_i32 = arith.constant 10 : i32
    affine.for %arg2 = 1 to 5 step 2 {
      %0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xi32>
      affine.store %c10_i32, %arg0[%arg1, -%arg2 + 3] : memref<6x6xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
