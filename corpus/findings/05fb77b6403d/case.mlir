// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=838239093
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = -6 : index}, %arg3: i8 {regionfuzz.value = 7 : i8}) {
    affine.for %arg4 = 0 to #map(%arg2) {
      affine.store %arg3, %arg0[%arg1, %arg4] : memref<2x2xi8>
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
