// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=838239093
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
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
