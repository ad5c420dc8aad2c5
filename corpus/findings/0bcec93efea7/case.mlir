// regionfuzz: version=1 subject=mlir/canonicalize seed=3126434328
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = -1 : index}) -> i1 {
    %c0 = arith.constant 0 : index
    %0 = index.sub %arg0, %arg1
    %1 = index.cmp ule(%0, %c0)
    return %1 : i1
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
