// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=4255352643
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = -2 : index}) {
    affine.for %arg2 = 0 to #map(%arg1) {
      %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
