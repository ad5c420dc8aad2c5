// regionfuzz: version=1 subject=mlir/canonicalize seed=1440348640
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 9 : i32}) -> i32 {
    %c9_i32 = arith.constant 9 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %0 = arith.subi %arg0, %c2147483646_i32 overflow<nsw> : i32
    %1 = arith.subi %0, %c9_i32 overflow<nsw> : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
