// RUN: mlir-opt '--pass-pipeline=builtin.module(lift-cf-to-scf)' %s \
// RUN: | mlir-opt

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
