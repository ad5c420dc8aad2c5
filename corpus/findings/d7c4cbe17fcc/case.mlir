// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1575746332
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %c255_i32 = arith.constant 255 : i32
    %0 = arith.andi %arg0, %c3_i32 : i32
    %1 = arith.minsi %0, %c255_i32 : i32
    return %1 : i32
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
