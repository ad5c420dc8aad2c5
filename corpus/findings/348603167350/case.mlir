// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3311919946
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1() -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c65535_i32 = arith.constant 65535 : i32
    %0 = arith.remsi %c0_i32, %c1_i32 : i32
    %1 = arith.minsi %0, %c65535_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
