// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-math-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64) -> i1 {
    %0 = math.isfinite %arg0 : f64
    return %0 : i1
  }
}
