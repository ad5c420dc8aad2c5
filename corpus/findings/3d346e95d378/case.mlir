// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=209137856
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: i16 {regionfuzz.value = 9 : i16}, %arg1: i16 {regionfuzz.value = 3 : i16}) -> i16 {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i16) {
      %1 = arith.addi %arg3, %arg1 : i16
      affine.yield %1 : i16
    }
    return %0 : i16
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
