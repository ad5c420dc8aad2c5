// RUN: mlir-opt '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1) {
    scf.if %arg0 {
      memref.alloca_scope  {
      }
    } else {
    }
    return
  }
}
