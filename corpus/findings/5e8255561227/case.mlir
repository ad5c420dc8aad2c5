// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=188103122
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f3(%arg0: i1, %arg1: index) {
    scf.forall (%arg2, %arg3, %arg4) = (%arg1, %arg1, 0) to (1, %arg1, 1) step (1, 1, 1) {
      cf.assert %arg0, "in range"
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
