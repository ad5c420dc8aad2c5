// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=223833509
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 6 : i32}, %arg1: memref<10x10xi32> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]> : tensor<10x10xi32>}, %arg2: i32 {regionfuzz.value = 9 : i32}) -> i32 {
    %c4_i32 = arith.constant 4 : i32
    %0:2 = affine.for %arg3 = 0 to 8 iter_args(%arg4 = %c4_i32, %arg5 = %arg0) -> (i32, i32) {
      %c6 = arith.constant 6 : index
      %1 = memref.atomic_rmw minu %arg2, %arg1[%arg3, %c6] : (i32, memref<10x10xi32>) -> i32
      affine.yield %arg5, %1 : i32, i32
    }
    return %0#0 : i32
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
