// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-openmp)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = scf.parallel (%arg2, %arg3) = (%c0, %c3) to (%c1, %c4) step (%c1, %c2) init (%arg0) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg4: index, %arg5: index):
        %1 = arith.andi %arg4, %arg5 : index
        scf.reduce.return %1 : index
      }
    }
    return
  }
}
