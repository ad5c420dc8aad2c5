// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: f64) -> f64 {
    %0 = math.sqrt %arg0 : f64
    %cst = arith.constant -2.000000e+00 : f64
    %1 = math.fma %0, %arg0, %cst : f64
    return %1 : f64
  }
  func.func @main() {
    %cst = arith.constant 1.750000e+00 : f64
    %0 = call @f0(%cst) : (f64) -> f64
    vector.print %0 : f64
    return
  }
}

// CHECK: 0.315032

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: result 0 is 0.315032397181517, not 0.3150323971815169
