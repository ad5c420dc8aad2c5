// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i1) {
    %c0 = arith.constant 0 : index
    scf.while (%arg2 = %c0) : (index) -> () {
      scf.condition(%arg1)
    } do {
      scf.yield %arg0 : index
    }
    return
  }
}
