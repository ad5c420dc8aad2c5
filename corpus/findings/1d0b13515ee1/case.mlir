// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @bump(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg2 = 0 to 5 {
      affine.store %arg1, %arg0[%arg2] : memref<6xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
