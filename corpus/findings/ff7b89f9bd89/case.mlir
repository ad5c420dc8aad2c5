// regionfuzz: version=1 subject=mlir/remove-dead-values seed=4053381532
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index) -> index {
    cf.br ^bb2(%arg0 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg1 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
