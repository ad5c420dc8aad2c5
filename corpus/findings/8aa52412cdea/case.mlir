// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=3031084105
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    return
  ^bb1:  // pred: ^bb1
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
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
