// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i32) -> f64 {
    %0 = arith.uitofp %arg0 : i32 to f64
    return %0 : f64
  }
}
