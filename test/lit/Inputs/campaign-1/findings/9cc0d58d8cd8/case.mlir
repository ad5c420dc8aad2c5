// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: index {regionfuzz.value = 1 : index}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 3 : i32}) -> i32 {
    %0 = affine.for %arg3 = 2 to %arg0 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = arith.addi %arg2, %arg2 : i32
      affine.yield %arg2 : i32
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
