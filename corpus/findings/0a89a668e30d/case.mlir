// regionfuzz: version=1 subject=mlir/scf-for-loop-peeling seed=3466249210
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: index {regionfuzz.value = 8 : index}, %arg1: index {regionfuzz.value = 8 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg2 = %c0 to %c7 step %c2 iter_args(%arg3 = %arg0) -> (index) {
      %c-1 = arith.constant -1 : index
      %c-4 = arith.constant -4 : index
      %1 = arith.addi %arg2, %c-4 : index
      %c3 = arith.constant 3 : index
      %2 = scf.for %arg4 = %c-1 to %1 step %c3 iter_args(%arg5 = %1) -> (index) {
        scf.yield %arg1 : index
      }
      %3 = arith.addi %arg3, %2 : index
      scf.yield %3 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-peeling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
