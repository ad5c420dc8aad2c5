// regionfuzz: version=1 subject=mlir/affine-simplify-structures seed=1465872163
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<()[s0] -> (1)>
#map1 = affine_map<(d0) -> (d0 mod 2)>
module {
  func.func @f0(%arg0: memref<3xi8> {regionfuzz.value = dense<0> : tensor<3xi8>}, %arg1: i8 {regionfuzz.value = 2 : i8}, %arg2: index {regionfuzz.value = 9 : index}) {
    affine.for %arg3 = -1 to #map()[%arg2] {
      affine.for %arg4 = #map1(%arg3) to 3 step 2 {
        affine.store %arg1, %arg0[%arg4] : memref<3xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
