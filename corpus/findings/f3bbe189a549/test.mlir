// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: index, %arg3: i1) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.while (%arg4 = %arg0) : (i32) -> i32 {
      scf.condition(%arg3) %arg4 : i32
    } do {
    ^bb0(%arg4: i32):
      %1 = scf.parallel (%arg5, %arg6) = (%c0, %c0) to (%c3, %c2) step (%c1, %c1) init (%arg1) -> index {
        %c0_0 = arith.constant 0 : index
        scf.reduce(%c0_0 : index) {
        ^bb0(%arg7: index, %arg8: index):
          scf.reduce.return %arg2 : index
        }
      }
      %2 = arith.index_cast %1 : index to i32
      scf.yield %2 : i32
    }
    return %0 : i32
  }
}
