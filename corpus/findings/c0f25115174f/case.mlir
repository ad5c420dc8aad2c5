// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=535537902
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %c-1_i8 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    scf.while : () -> () {
      cf.assert %arg1, "in range"
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
