// RUN: mlir-opt '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: i1) {
    scf.while : () -> () {
      memref.alloca_scope  {
      }
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
}
