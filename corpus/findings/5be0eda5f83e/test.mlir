// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %false = arith.constant false
    %cst_0 = arith.constant -2.500000e+00 : f32
    %0 = arith.select %false, %cst_0, %cst : f32
    %1 = math.tanh %0 : f32
    return %1 : f32
  }
  func.func @main() {
    %0 = call @f0() : () -> f32
    vector.print %0 : f32
    return
  }
}

// CHECK: -0
