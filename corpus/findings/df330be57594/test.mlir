// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64) {
    %0 = arith.minimumf %arg0, %arg0 : f64
    return
  }
}
