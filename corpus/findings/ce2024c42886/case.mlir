// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2315486352
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: i8 {regionfuzz.value = 8 : i8}) -> i8 {
    %c2_i8 = arith.constant 2 : i8
    %c-126_i8 = arith.constant -126 : i8
    %c1_i8 = arith.constant 1 : i8
    %c-32_i8 = arith.constant -32 : i8
    %c2_i8_0 = arith.constant 2 : i8
    %0 = scf.for unsigned %arg1 = %c2_i8 to %c-126_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg1, %c2_i8_0 : i8
      scf.yield %c-32_i8 : i8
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
