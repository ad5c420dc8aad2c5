// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-complex-to-standard)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-complex-to-standard --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: complex<f64>) -> complex<f64> {
    %cst = complex.constant [0.000000e+00, 2.000000e+00] : complex<f64>
    %0 = complex.sub %cst, %arg0 : complex<f64>
    %1 = complex.add %0, %arg0 : complex<f64>
    return %1 : complex<f64>
  }
  func.func @main() {
    %cst = arith.constant 0xFFF0000000000000 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %0 = complex.create %cst, %cst_0 : complex<f64>
    %1 = call @f0(%0) : (complex<f64>) -> complex<f64>
    %2 = complex.re %1 : complex<f64>
    vector.print %2 : f64
    %3 = complex.im %1 : complex<f64>
    vector.print %3 : f64
    return
  }
}

// CHECK: {{-?nan}}
// CHECK: 2

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is (0, 2), not (nan, 2)
