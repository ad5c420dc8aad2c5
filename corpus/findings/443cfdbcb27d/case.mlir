// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=2074754399
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}, %arg1: i1 {regionfuzz.value = true}, %arg2: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg2 : i32
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%c3_i32 : i32)
  ^bb3(%0: i32):  // pred: ^bb2
    cf.br ^bb4(%arg0 : i32)
  ^bb4(%1: i32):  // pred: ^bb3
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
