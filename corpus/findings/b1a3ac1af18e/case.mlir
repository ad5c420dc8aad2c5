// regionfuzz: version=1 subject=mlir/inline seed=3930889521
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: index {regionfuzz.value = 4 : index}) -> index {
    %0 = arith.index_cast %arg0 : index to i1
    %1 = arith.extsi %0 : i1 to i32
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
