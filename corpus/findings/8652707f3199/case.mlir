// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3769182174
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = -2 : i8}, %arg2: index {regionfuzz.value = 2 : index}) {
    %c0 = arith.constant 0 : index
    affine.for %arg3 = #map(%c0) to %arg2 step 2 {
      affine.store %arg1, %arg0[%arg3] : memref<2xi8>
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
