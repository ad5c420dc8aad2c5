// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque1()
  func.func @f3() {
    %c0 = arith.constant 0 : index
    cf.br ^bb2
  ^bb1:  // no predecessors
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c4 step %c1 {
      func.call @opaque1() : () -> ()
    }
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return
  }
}
