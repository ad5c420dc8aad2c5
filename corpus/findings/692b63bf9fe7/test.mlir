// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @opaque1()
  func.func @f2() {
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    scf.for %arg0 = %c0_i64 to %c2_i64 step %c1_i64  : i64 {
      func.call @opaque1() : () -> ()
    }
    return
  }
}
