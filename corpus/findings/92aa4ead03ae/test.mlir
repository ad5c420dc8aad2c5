// RUN: mlir-opt '--pass-pipeline=builtin.module(test-math-algebraic-simplification)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: f64) -> f64 {
    %cst = arith.constant -5.000000e-01 : f64
    %0 = math.powf %arg0, %cst : f64
    return %0 : f64
  }
  func.func @main() {
    %cst = arith.constant -0.000000e+00 : f64
    %0 = call @f0(%cst) : (f64) -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: inf
