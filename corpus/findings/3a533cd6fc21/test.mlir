// RUN: mlir-opt '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index) {
    scf.index_switch %arg0 
    case 2 {
      scf.yield
    }
    case 0 {
      scf.yield
    }
    default {
      memref.alloca_scope  {
      }
    }
    return
  }
}
