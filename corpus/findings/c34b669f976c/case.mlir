// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=2171663884
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}) -> i8 {
    %0:2 = affine.for %arg1 = 0 to 5 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i8, i8) {
      %c0_i8 = arith.constant 0 : i8
      affine.yield %c0_i8, %arg2 : i8, i8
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
