// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=673325011
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: i8 {regionfuzz.value = -2 : i8}) -> i8 {
    %c11_i8 = arith.constant 11 : i8
    %0:3 = affine.for %arg2 = -3 to 4 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %c11_i8) -> (i8, i8, i8) {
      %1 = arith.muli %arg1, %arg5 : i8
      affine.yield %arg4, %1, %arg3 : i8, i8, i8
    }
    return %0#1 : i8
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
