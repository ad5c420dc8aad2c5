// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4013092211
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -1 : i8}) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.remsi %0, %c2_i32 : i32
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
