// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> f32 {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.asin %cst : f32
    %c-2_i32 = arith.constant -2 : i32
    %1 = math.fpowi %0, %c-2_i32 : f32, i32
    return %1 : f32
  }
  func.func @main() {
    %0 = call @f0() : () -> f32
    vector.print %0 : f32
    return
  }
}

// CHECK: {{[^-n].*}}
