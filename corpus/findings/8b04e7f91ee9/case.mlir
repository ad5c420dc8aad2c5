// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2931737568
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 3 : i8}, %arg1: i8 {regionfuzz.value = 9 : i8}) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c17_i8 = arith.constant 17 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for %arg2 = %c0_i8 to %c17_i8 step %c3_i8 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg2, %c3_i8 : i8
      %2 = arith.muli %1, %arg0 : i8
      scf.yield %arg1 : i8
    }
    return %0 : i8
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
