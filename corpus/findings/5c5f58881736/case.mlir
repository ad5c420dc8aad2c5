// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1976748095
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f3() {
    return
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
