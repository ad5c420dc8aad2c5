// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=2765610681
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for unsigned %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %c1_i32) -> (i32) {
      %1 = scf.parallel (%arg4) = (%c0) to (%c1) step (%c1) init (%arg0) -> i32 {
        scf.reduce(%arg1 : i32) {
        ^bb0(%arg5: i32, %arg6: i32):
          %2 = arith.minsi %arg5, %arg6 : i32
          scf.reduce.return %2 : i32
        }
      }
      scf.yield %1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
