// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(canonicalize))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-complex-to-standard --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @main_0() -> complex<f64> {
    %cst = arith.constant 3.500000e+00 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %0 = complex.create %cst, %cst_0 : complex<f64>
    %cst_1 = complex.constant [0.000000e+00, 0.000000e+00] : complex<f64>
    %1 = complex.add %0, %cst_1 : complex<f64>
    return %1 : complex<f64>
  }
  func.func @main() {
    %0 = call @main_0() : () -> complex<f64>
    %1 = complex.re %0 : complex<f64>
    vector.print %1 : f64
    %2 = complex.im %0 : complex<f64>
    vector.print %2 : f64
    return
  }
}

// CHECK: 3.5
// CHECK: 0

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is (3.5, -0), not (3.5, 0)
