// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2055066735
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @opaque2()
  func.func @f3() {
    return
  ^bb1:  // pred: ^bb1
    call @opaque2() : () -> ()
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
