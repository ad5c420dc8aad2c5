// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: memref<2xf32>, %arg1: f32) {
    %c0_i64 = arith.constant 0 : i64
    %c5_i64 = arith.constant 5 : i64
    %c1_i64 = arith.constant 1 : i64
    scf.for %arg2 = %c0_i64 to %c5_i64 step %c1_i64  : i64 {
      %c0 = arith.constant 0 : index
      memref.store %arg1, %arg0[%c0] : memref<2xf32>
    }
    return
  }
}
