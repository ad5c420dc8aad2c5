// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> f64 {
    %cst = arith.constant 1.000000e+19 : f64
    %0 = math.exp %cst : f64
    %1 = math.ceil %0 : f64
    return %1 : f64
  }
  func.func @main() {
    %0 = call @f0() : () -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: {{[^-n].*}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: if that saturates, result 0 is 9223372036854775808, not about inf
