// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.parallel (%arg1, %arg2) = (%c1, %c-1) to (%c4, %c1_0) step (%c3, %c2) init (%arg0) -> i1 {
      scf.reduce(%arg0 : i1) {
      ^bb0(%arg3: i1, %arg4: i1):
        %1 = arith.maxsi %arg3, %arg4 : i1
        scf.reduce.return %1 : i1
      }
    }
    return
  }
}
