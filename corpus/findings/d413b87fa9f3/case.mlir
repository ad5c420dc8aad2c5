// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i1 {
    %c255_i32 = arith.constant 255 : i32
    %c10_i32 = arith.constant 10 : i32
    %0 = arith.andi %arg0, %c255_i32 : i32
    %1 = arith.cmpi sgt, %0, %c10_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(arith-int-range-narrowing{int-bitwidths-supported=8}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
