// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    scf.if %arg0 {
    } else {
      cf.assert %arg1, "in range"
    }
    return
  }
}
