// regionfuzz: version=1 subject=mlir/canonicalize seed=2923050391
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i16
    %1 = arith.index_castui %0 : i16 to index
    return %1 : index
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
