// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> f64 {
    %cst = arith.constant 0x4160000020000000 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %0 = math.powf %cst, %cst_0 : f64
    %cst_1 = arith.constant 0x7FF0000000000000 : f64
    %1 = math.powf %0, %cst_1 : f64
    return %1 : f64
  }
  func.func @main() {
    %0 = call @f0() : () -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: {{-?[^-n].*}}
