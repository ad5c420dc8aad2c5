// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: i8, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %0 = arith.addi %arg4, %c3_0 : index
    scf.parallel (%arg5) = (%c3) to (%0) step (%c1) {
      %c1_1 = arith.constant 1 : index
      %c1_2 = arith.constant 1 : index
      %1 = scf.parallel (%arg6, %arg7) = (%c0, %arg2) to (%arg1, %c1_2) step (%c1_1, %c1) init (%arg0) -> i8 {
        %2 = arith.index_cast %0 : index to i8
        scf.reduce(%2 : i8) {
        ^bb0(%arg8: i8, %arg9: i8):
          scf.reduce.return %arg3 : i8
        }
      }
      scf.reduce 
    }
    return
  }
}
