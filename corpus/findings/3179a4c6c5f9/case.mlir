// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2453156081
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f3() {
    %true = arith.constant true
    scf.if %true {
      func.call @f3() : () -> ()
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
