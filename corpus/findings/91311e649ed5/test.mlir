// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f32) {
    %0 = arith.extf %arg0 : f32 to f64
    return
  }
}
