// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=203475028
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}, %arg1: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}, %arg2: index {regionfuzz.value = -2 : index}, %arg3: index {regionfuzz.value = -2 : index}) {
    affine.for %arg4 = 0 to 8 {
      %0 = affine.load %arg0[5] : memref<8xindex>
      affine.store %arg2, %arg1[%arg4] : memref<8xindex>
    }
    affine.for %arg4 = 1 to %arg3 {
      %0 = affine.load %arg0[%arg4] : memref<8xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
