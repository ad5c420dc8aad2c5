// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3539411162
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}) -> i32 {
    %0 = arith.extui %arg0 : i8 to i32
    %c65535_i32 = arith.constant 65535 : i32
    %1 = arith.remsi %0, %c65535_i32 : i32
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
