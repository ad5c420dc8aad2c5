// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=2073677640
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f7(%arg0: index) {
    scf.forall (%arg1, %arg2, %arg3) in (%arg0, %arg0, 1) {
      memref.alloca_scope  {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
