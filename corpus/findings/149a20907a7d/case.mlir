// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=852390527
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) -> index {
    %c1 = arith.constant 1 : index
    %c39 = arith.constant 39 : index
    %0 = arith.remsi %arg0, %c1 : index
    %1 = arith.shli %0, %c39 : index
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
