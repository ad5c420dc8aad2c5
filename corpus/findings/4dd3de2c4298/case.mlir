// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3066580569
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> i1 {
    %c1_i32 = arith.constant 1 : i32
    %c32767_i32 = arith.constant 32767 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0 = arith.addi %c32767_i32, %c1_i32_0 : i32
    %1 = arith.cmpi sge, %0, %c1_i32 : i32
    return %1 : i1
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
