// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=2717046364
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    scf.while : () -> () {
      scf.condition(%arg1)
    } do {
      cf.assert %arg0, "in range"
      scf.yield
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
