// regionfuzz: version=1 subject=mlir/canonicalize seed=3869469081
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = -1 : index}, %arg1: index {regionfuzz.value = 9 : index}) -> i1 {
    %idx0 = index.constant 0
    %0 = index.sub %arg1, %arg0
    %1 = index.cmp ult(%0, %idx0)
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
