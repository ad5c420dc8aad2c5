// RUN: mlir-opt '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s \
// RUN: | mlir-opt

#set = affine_set<()[s0] : (s0 floordiv 2 - 2 >= 0)>
module {
  func.func @f0(%arg0: index) {
    affine.if #set()[%arg0] {
      memref.alloca_scope  {
      }
    }
    return
  }
}
