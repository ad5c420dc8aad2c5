// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1948879538
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque1()
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
