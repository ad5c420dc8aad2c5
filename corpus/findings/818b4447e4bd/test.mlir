// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values{canonicalize=false})' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg0) -> (index) {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %1 = scf.parallel (%arg5) = (%c0) to (%c1_0) step (%c1_1) init (%arg3) -> index {
        %c0_2 = arith.constant 0 : index
        scf.reduce(%c0_2 : index) {
        ^bb0(%arg6: index, %arg7: index):
          scf.reduce.return %arg2 : index
        }
      }
      %2 = arith.addi %arg0, %1 : index
      %3 = arith.subi %2, %arg1 : index
      scf.yield %3 : index
    }
    return %0 : index
  }
}
