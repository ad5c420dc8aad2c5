// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3799580732
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: index) {
    affine.for %arg2 = 0 to 2 {
      %0 = scf.if %arg0 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg1 : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
