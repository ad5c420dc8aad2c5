// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2727956116
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
