// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=769991503
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0() {
    return
  ^bb1:  // no predecessors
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
