// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3253025570
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i32 {regionfuzz.value = 0 : i32}) {
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg3, %arg1] : memref<4x4xi32>
    }
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[0, %arg3] : memref<4x4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
