// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-complex-to-standard)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-complex-to-standard --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: f64, %arg1: f64) -> complex<f64> {
    %0 = complex.create %arg0, %arg1 : complex<f64>
    %1 = complex.log1p %0 : complex<f64>
    return %1 : complex<f64>
  }
  func.func @main() {
    %cst = arith.constant -1.000000e+00 : f64
    %cst_0 = arith.constant -1.000000e-30 : f64
    %0 = call @f0(%cst, %cst_0) : (f64, f64) -> complex<f64>
    %1 = complex.re %0 : complex<f64>
    vector.print %1 : f64
    %2 = complex.im %0 : complex<f64>
    vector.print %2 : f64
    return
  }
}

// CHECK: -69.0776
// CHECK: -1.5708

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is about (-inf, -1.5707963267948966), not about (-69.07755278982137, -1.5707963267948966)
