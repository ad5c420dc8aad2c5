// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-openmp-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f7(%arg0: index) {
    scf.forall (%arg1, %arg2, %arg3) in (%arg0, %arg0, 1) {
      memref.alloca_scope  {
      }
    }
    return
  }
}
