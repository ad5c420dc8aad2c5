// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=1668266533
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque1()
  func.func @f2() {
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    return
  ^bb2:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
