// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=178196453
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4294967297 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
