// regionfuzz: version=1 subject=mlir/canonicalize seed=2956065186
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -30106 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i32
    %1 = arith.index_castui %0 : i32 to index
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
