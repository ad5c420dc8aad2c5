// regionfuzz: version=1 subject=mlir/convert-scf-to-openmp seed=389040155
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %c3_3 = arith.constant 3 : index
    %c1_4 = arith.constant 1 : index
    %0 = scf.parallel (%arg2, %arg3, %arg4) = (%c0, %c0_0, %c0_2) to (%c3, %c2, %c3_3) step (%c1, %c1_1, %c1_4) init (%arg0) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg5: index, %arg6: index):
        %1 = arith.addi %arg5, %arg6 : index
        scf.reduce.return %1 : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-openmp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
