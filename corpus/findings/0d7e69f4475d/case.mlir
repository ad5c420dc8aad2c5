// regionfuzz: version=1 subject=mlir/canonicalize seed=208447624
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: index {regionfuzz.value = 0 : index}) {
    affine.for %arg2 = 2 to 11 step 2 {
      %0 = affine.load %arg0[((%arg2 mod 4) * 4) mod 8] : memref<2xi8>
      affine.store %0, %arg0[%arg1] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
