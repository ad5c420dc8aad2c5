// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i1) {
    %c1_i64 = arith.constant 1 : i64
    %c6_i64 = arith.constant 6 : i64
    scf.for %arg3 = %c1_i64 to %c6_i64 step %c1_i64  : i64 {
      %0 = scf.if %arg2 -> (i8) {
        scf.yield %arg0 : i8
      } else {
        scf.yield %arg1 : i8
      }
    }
    return
  }
}
