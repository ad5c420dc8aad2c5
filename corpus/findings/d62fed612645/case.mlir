// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3293275610
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<[[5, 2, 7, 4], [2, 2, 8, 7], [1599810950, 257, 0, -1], [-1633340887, -2147483648, 1098981331, 5]]> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0:2 = scf.for %arg2 = %c0 to %c3 step %c1 iter_args(%arg3 = %arg1, %arg4 = %arg1) -> (i32, i32) {
      %1:2 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (i32, i32) {
        %2 = memref.load %arg0[%c0, %arg5] : memref<4x4xi32>
        scf.yield %2, %arg3 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
    }
    return %0#1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
