// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=630282658
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 5 {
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
