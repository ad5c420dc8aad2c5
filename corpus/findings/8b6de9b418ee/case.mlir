// regionfuzz: version=1 subject=mlir/canonicalize seed=1904865843
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: i16 {regionfuzz.value = -32120 : i16}) -> i16 attributes {regionfuzz.environment = 1 : i64} {
    %c24573_i16 = arith.constant 24573 : i16
    %0 = arith.addi %arg0, %c24573_i16 overflow<nsw> : i16
    %1 = arith.addi %0, %c24573_i16 overflow<nsw> : i16
    return %1 : i16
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
