// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=372693966
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
