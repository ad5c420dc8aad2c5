// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> f32 {
    %cst = arith.constant 1.000000e+00 : bf16
    %0 = arith.extf %cst : bf16 to f32
    %cst_0 = arith.constant 0x7F800000 : f32
    %1 = math.powf %0, %cst_0 : f32
    %2 = math.round %1 : f32
    return %2 : f32
  }
  func.func @main() {
    %0 = call @f0() : () -> f32
    vector.print %0 : f32
    return
  }
}

// CHECK: 1
