// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: i1) {
    scf.index_switch %arg0 
    case 3 {
      cf.assert %arg1, "in range"
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
    }
    return
  }
}
