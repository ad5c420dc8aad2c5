// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @kernel(%arg0: memref<3xi32> {regionfuzz.value = dense<[-2146876081, 1, 3]> : tensor<3xi32>}, %arg1: memref<3xi32> {regionfuzz.value = dense<[5, 2147483647, 231354218]> : tensor<3xi32>}, %arg2: i32 {regionfuzz.value = -2147483647 : i32}) attributes {regionfuzz.environment = 1 : i64} {
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg0[1] : memref<3xi32>
      %1 = arith.muli %0, %arg2 : i32
      affine.store %1, %arg1[%arg3] : memref<3xi32>
    }
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg1[%arg3] : memref<3xi32>
      affine.store %0, %arg0[%arg3] : memref<3xi32>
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
