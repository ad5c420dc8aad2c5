// RUN: mlir-opt '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    affine.for %arg0 = 0 to 5 {
      memref.alloca_scope  {
      }
    }
    return
  }
}
