// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2443662352
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: index {regionfuzz.value = -2 : index}) -> i32 {
    %0 = affine.for %arg4 = 0 to %arg3 iter_args(%arg5 = %arg2) -> (i32) {
      %1 = arith.addi %arg5, %arg0 : i32
      affine.yield %arg1 : i32
    }
    return %0 : i32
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
