// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f3(%arg0: i1, %arg1: index) {
    scf.forall (%arg2, %arg3, %arg4) = (%arg1, %arg1, 0) to (1, %arg1, 1) step (1, 1, 1) {
      cf.assert %arg0, "in range"
    }
    return
  }
}
