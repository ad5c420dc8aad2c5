// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i16) -> i1 {
    %0 = arith.uitofp %arg0 : i16 to f64
    %cst = arith.constant -1.000000e+00 : f64
    %1 = arith.cmpf true, %0, %cst : f64
    return %1 : i1
  }
}
