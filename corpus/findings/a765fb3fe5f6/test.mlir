// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f32) -> i64 {
    %0 = arith.fptosi %arg0 : f32 to i64
    return %0 : i64
  }
}
