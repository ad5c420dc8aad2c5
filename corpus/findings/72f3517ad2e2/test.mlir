// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> f64 {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = math.log1p %cst : f64
    %1 = math.asinh %0 : f64
    return %1 : f64
  }
  func.func @main() {
    %0 = call @f0() : () -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: {{-[^n].*}}
