// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3739681169
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -32768 : i32}) -> index {
    %c12 = arith.constant 12 : index
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.floordivsi %0, %c12 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
