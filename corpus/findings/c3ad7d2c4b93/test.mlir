// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    scf.while : () -> () {
      scf.condition(%arg1)
    } do {
      cf.assert %arg0, "in range"
      scf.yield
    }
    return
  }
}
