// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=2958141490
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f1(%arg0: index, %arg1: index) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg0 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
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
