// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1560281642
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 5 : i8}, %arg1: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg2: index {regionfuzz.value = 5 : index}) {
    affine.store %arg0, %arg1[(%arg2 * 2 + 5) mod 8] : memref<8xi8>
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
