// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=967165780
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 6 : i16}) -> i1 {
    %c1_i16 = arith.constant 1 : i16
    %c128_i16 = arith.constant 128 : i16
    %0 = arith.remsi %arg0, %c1_i16 : i16
    %1 = arith.cmpi sle, %0, %c128_i16 : i16
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
