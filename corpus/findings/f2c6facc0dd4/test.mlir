// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(math-expand-ops))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f(%arg0: f64, %arg1: f64) -> f64 {
    %0 = math.powf %arg0, %arg1 : f64
    return %0 : f64
  }
  func.func @main() {
    %cst = arith.constant -7.500000e-01 : f64
    %cst_0 = arith.constant 0x4170000010000000 : f64
    %0 = call @f(%cst, %cst_0) : (f64, f64) -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: {{-?[^-n].*}}
