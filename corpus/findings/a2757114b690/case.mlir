// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=788361560
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    scf.if %arg0 {
    } else {
      cf.assert %arg1, "in range"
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
