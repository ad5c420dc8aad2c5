// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=2650851785
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c8 = arith.constant 8 : index
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %c8 : index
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
