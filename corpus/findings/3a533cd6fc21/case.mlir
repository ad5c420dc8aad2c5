// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=2923309236
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
