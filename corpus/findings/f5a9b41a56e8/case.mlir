// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2922362785
// RUN: regionfuzz replay --no-baseline %s
#set = affine_set<(d0) : (d0 == 0, d0 - 2 >= 0)>
module {
  func.func @f0(%arg0: memref<2x2xindex> {regionfuzz.value = dense<0> : tensor<2x2xindex>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 3 : index}) {
    affine.for %arg3 = 0 to 3 {
      affine.if #set(%arg3) {
      } else {
        affine.store %arg2, %arg0[%arg1, %arg3 ceildiv 6] : memref<2x2xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
