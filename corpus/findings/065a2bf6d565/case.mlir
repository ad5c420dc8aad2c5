// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4114398613
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<[1, 6]> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 6 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: index {regionfuzz.value = 0 : index}) {
    %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg1) -> (i32) {
      %1 = affine.load %arg0[1] : memref<2xi32>
      %2 = arith.muli %1, %arg5 : i32
      affine.store %2, %arg0[1] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
