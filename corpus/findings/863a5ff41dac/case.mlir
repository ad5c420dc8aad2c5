// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=2695936772
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f4() {
    call @f4() : () -> ()
    cf.br ^bb2
  ^bb1(%0: f64):  // no predecessors
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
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
