// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2380881154
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i64 {regionfuzz.value = 6 : i64}, %arg1: i1 {regionfuzz.value = true}) -> i64 {
    %c7_i64 = arith.constant 7 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.extsi %arg1 : i1 to i64
    %1 = arith.andi %arg0, %c7_i64 : i64
    %2 = arith.addi %1, %c1_i64 : i64
    %3 = arith.remui %0, %2 : i64
    return %3 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
