// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=699615852
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = 9223372036854775807 : index}, %arg1: index {regionfuzz.value = 1 : index}) -> index {
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %arg1) -> (index) {
      %1 = arith.addi %arg0, %arg2 : index
      scf.yield %1 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
