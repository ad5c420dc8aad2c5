// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=924019067
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // pred: ^bb0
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
