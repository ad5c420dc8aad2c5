// regionfuzz: version=1 subject=pipeline seed=0
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f(%arg0: i1) {
    return
  ^bb1:  // pred: ^bb1
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
