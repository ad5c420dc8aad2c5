// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-math-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64, %arg1: f64) -> f64 {
    %0 = math.fma %arg1, %arg0, %arg1 : f64
    return %0 : f64
  }
}
