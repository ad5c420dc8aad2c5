// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    return
  }
}
