// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2757359273
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.br ^bb2
  ^bb3:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
