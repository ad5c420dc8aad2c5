// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4013092211
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() -> index {
    %c255_i32 = arith.constant 255 : i32
    %c7 = arith.constant 7 : index
    %0 = arith.index_cast %c255_i32 : i32 to index
    %1 = arith.divsi %0, %c7 : index
    return %1 : index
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
