// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3644586397
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<6x6xi8> {regionfuzz.value = dense<0> : tensor<6x6xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i8 {regionfuzz.value = 0 : i8}) {
    affine.for %arg3 = 1 to 7 step 2 {
      %0 = affine.load %arg0[%arg3, %arg1] : memref<6x6xi8>
      affine.store %arg2, %arg0[5, %arg1] : memref<6x6xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
