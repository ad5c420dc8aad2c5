// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2163116088
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f3() {
    %c-3 = arith.constant -3 : index
    cf.br ^bb3
  ^bb1:  // no predecessors
    cf.br ^bb2(%c-3 : index)
  ^bb2(%0: index):  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
