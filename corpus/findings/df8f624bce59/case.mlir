// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1390048346
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: i1, %arg3: index) -> index {
    cf.br ^bb2(%arg2, %arg3 : i1, index)
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2(%0: i1, %1: index):  // 2 preds: ^bb0, ^bb3
    return %1 : index
  ^bb3:  // no predecessors
    cf.br ^bb2(%arg1, %arg0 : i1, index)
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
