// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-emitc)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: index) {
    scf.while (%arg3 = %arg0) : (index) -> () {
      scf.condition(%arg1)
    } do {
      scf.yield %arg2 : index
    }
    return
  }
}
