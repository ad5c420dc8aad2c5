// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-apfloat)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: f64) -> i1 {
    %0 = arith.cmpf one, %arg0, %arg0 : f64
    return %0 : i1
  }
}
