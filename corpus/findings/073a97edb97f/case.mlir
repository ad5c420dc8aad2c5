// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=1999918949
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %0:2 = affine.for %arg1 = 0 to 6 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i32, i32) {
      %c-2_i32 = arith.constant -2 : i32
      affine.yield %arg2, %c-2_i32 : i32, i32
    }
    return %0#0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
