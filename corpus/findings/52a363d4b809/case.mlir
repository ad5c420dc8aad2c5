// regionfuzz: version=1 subject=mlir/canonicalize seed=751628010
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<[-2147483642, 256]> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 4 : index}) {
    affine.for %arg2 = 1 to #map(%arg1) step 2 {
      %0 = affine.load %arg0[(%arg2 mod 3) ceildiv 2] : memref<2xi32>
      affine.store %0, %arg0[-(%arg1 mod 3) + 2] : memref<2xi32>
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
