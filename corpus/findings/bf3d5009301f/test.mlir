// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: f64, %arg1: vector<4xf64>) -> f64 {
    %0 = vector.reduction <add>, %arg1, %arg0 : vector<4xf64> into f64
    return %0 : f64
  }
  func.func @main() {
    %cst = arith.constant 3.000000e+00 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %cst_1 = arith.constant 2.000000e+00 : f64
    %cst_2 = arith.constant 4.000000e+00 : f64
    %0 = vector.from_elements %cst_0, %cst_1, %cst, %cst_2 : vector<4xf64>
    %1 = call @f0(%cst, %0) : (f64, vector<4xf64>) -> f64
    vector.print %1 : f64
    return
  }
}

// CHECK: 13
