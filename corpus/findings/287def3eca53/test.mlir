// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    affine.for %arg3 = -1 to %arg0 {
      %0 = scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) init (%arg2) -> index {
        scf.reduce(%arg3 : index) {
        ^bb0(%arg5: index, %arg6: index):
          scf.reduce.return %arg1 : index
        }
      }
    }
    return
  }
}
