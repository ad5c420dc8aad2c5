// regionfuzz: version=1 subject=mlir/affine-simplify-structures seed=3318070755
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0)[s0] -> ((d0 mod 4) ceildiv 3)>
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<0> : tensor<6x6xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 4 : index}) {
    affine.for %arg3 = 1 to 6 step 3 {
      %0 = affine.apply #map(%arg3)[%arg2]
      %1 = arith.index_cast %0 : index to i32
      affine.store %1, %arg0[%arg1, %arg3] : memref<6x6xi32>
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
