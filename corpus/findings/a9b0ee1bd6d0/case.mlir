// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2718292588
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f3(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    %0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %c1_i32, %arg3 = %c8_i32) -> (i32, i32) {
      %1 = arith.muli %c7_i32, %arg3 : i32
      affine.yield %arg0, %arg2 : i32, i32
    }
    return %0#1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
