// regionfuzz: version=1 subject=mlir/canonicalize seed=2899865991
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 32767 : i16}) -> i16 attributes {regionfuzz.environment = 1 : i64} {
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.subi %arg0, %c32767_i16 overflow<nsw> : i16
    %1 = arith.subi %c32767_i16, %0 overflow<nsw> : i16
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
