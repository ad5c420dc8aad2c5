// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=152894333
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
