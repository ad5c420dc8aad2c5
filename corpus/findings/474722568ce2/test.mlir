// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func private @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %arg0, %c0 : index
    scf.if %0 {
      %c1 = arith.constant 1 : index
      func.call @f0(%c1) : (index) -> ()
    } else {
    }
    return
  }
  func.func @f1() {
    %idx0 = index.constant 0
    call @f0(%idx0) : (index) -> ()
    return
  }
}
