// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4110102821
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}) -> i1 {
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.minui %arg0, %c9_i32 : i32
    %c65535_i32 = arith.constant 65535 : i32
    %1 = arith.cmpi sge, %0, %c65535_i32 : i32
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
