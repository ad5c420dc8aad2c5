// RUN: mlir-opt '--pass-pipeline=builtin.module(wrap-emitc-func-in-class)' %s \
// RUN: | mlir-opt

module {
  memref.global "private" @g0 : memref<f64> = dense<5.400000e+01>
  emitc.func @f1(%arg0: i32, %arg1: index) -> i32 {
    %0 = memref.get_global @g0 : memref<f64>
    %c1_i32 = arith.constant 1 : i32
    return %c1_i32 : i32
  }
}
