// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2629747114
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<5x5xi8> {regionfuzz.value = dense<0> : tensor<5x5xi8>}, %arg1: index {regionfuzz.value = 2 : index}) {
    %c0_i8 = arith.constant 0 : i8
    affine.for %arg2 = 3 to 9 step 2 {
      %0 = affine.load %arg0[%arg2 - 3, 4] : memref<5x5xi8>
      affine.store %c0_i8, %arg0[%arg2 - 3, 4] : memref<5x5xi8>
      affine.store %0, %arg0[0, %arg1] : memref<5x5xi8>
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
