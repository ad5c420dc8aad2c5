// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: f32) -> f32 {
    %c-3_i32 = arith.constant -3 : i32
    %0 = math.fpowi %arg0, %c-3_i32 : f32, i32
    return %0 : f32
  }
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = call @f0(%cst) : (f32) -> f32
    vector.print %0 : f32
    return
  }
}

// CHECK: inf
