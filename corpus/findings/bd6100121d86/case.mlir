// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=1674926632
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1) {
    scf.if %arg0 {
      memref.alloca_scope  {
      }
    } else {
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
