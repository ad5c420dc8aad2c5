// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt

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
