// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=1976748095
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f3() {
    llvm.br ^bb4
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return
  ^bb3:  // pred: ^bb3
    llvm.br ^bb3
  ^bb4:  // pred: ^bb0
    llvm.br ^bb5
  ^bb5:  // pred: ^bb4
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
