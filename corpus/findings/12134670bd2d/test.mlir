// RUN: timeout 5 mlir-opt '--pass-pipeline=builtin.module(arith-unsigned-when-equivalent)' %s

module {
  func.func @f0(%arg0: i32, %arg1: i1) {
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = scf.while (%arg2 = %c5_i32) : (i32) -> i32 {
      scf.condition(%arg1) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      %1 = arith.subi %arg2, %c2_i32 : i32
      %2 = scf.for %arg3 = %arg0 to %c4_i32 step %c4_i32 iter_args(%arg4 = %1) -> (i32)  : i32 {
        scf.yield %arg4 : i32
      }
      scf.yield %2 : i32
    }
    return
  }
}
