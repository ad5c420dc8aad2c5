// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=1361279784
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque4()
  func.func private @f6() {
    cf.br ^bb1
  ^bb1:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb1
  ^bb2:  // no predecessors
    call @opaque4() : () -> ()
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
