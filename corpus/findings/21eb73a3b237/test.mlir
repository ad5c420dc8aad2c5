// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-vector-multi-reduction --lower-vector-mask --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<1xf64>) -> f64 {
    %cst = arith.constant 3.000000e+00 : f64
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %0 = vector.mask %cst_0 { vector.multi_reduction <mul>, %arg0, %cst [0, 1] : vector<1xf64> to f64 } : vector<1xi1> -> f64
    return %0 : f64
  }
  func.func @main() {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = vector.from_elements %cst : vector<1xf64>
    %1 = call @f0(%0) : (vector<1xf64>) -> f64
    vector.print %1 : f64
    return
  }
}

// CHECK: 3
