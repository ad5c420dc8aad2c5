// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2835071571
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 2147483647 : i32}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 0 : i32}) -> i32 attributes {regionfuzz.environment = 4 : i64} {
    %c-8_i32 = arith.constant -8 : i32
    %c6_i32 = arith.constant 6 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = scf.for %arg3 = %c-8_i32 to %c6_i32 step %c4_i32 iter_args(%arg4 = %arg1) -> (i32)  : i32 {
      %1 = arith.addi %arg3, %arg0 : i32
      scf.yield %arg2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
