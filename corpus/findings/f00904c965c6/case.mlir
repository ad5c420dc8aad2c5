// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2485142801
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: index) {
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // pred: ^bb0
    return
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
