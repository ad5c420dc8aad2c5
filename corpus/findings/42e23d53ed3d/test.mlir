// RUN: mlir-opt '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0() {
    %c8 = arith.constant 8 : index
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %c8 : index
    }
    return
  }
}
