// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=544587076
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -117 : i8}) -> i1 attributes {regionfuzz.environment = 3 : i64} {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.cmpi slt, %0, %c0_i32 : i32
    return %1 : i1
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
