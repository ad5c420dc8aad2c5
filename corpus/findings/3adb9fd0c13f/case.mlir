// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=3132574327
// RUN: mlir-opt --run-reproducer %s
#set = affine_set<(d0)[s0] : (d0 + s0 - 6 >= 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c3 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.if #set(%arg1)[%0] {
    } else {
    }
    cf.br ^bb1(%arg0 : index)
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
