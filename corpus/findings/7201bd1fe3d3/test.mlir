// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: f64) -> vector<2xf64> {
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01]]> : tensor<2x7xf64>
    %0 = vector.transfer_read %cst[%c2, %c5], %arg0 {permutation_map = #map} : tensor<2x7xf64>, vector<2xf64>
    return %0 : vector<2xf64>
  }
  func.func @main() {
    %cst = arith.constant 5.250000e+00 : f64
    %0 = call @f0(%cst) : (f64) -> vector<2xf64>
    %1 = vector.extract %0[0] : f64 from vector<2xf64>
    vector.print %1 : f64
    %2 = vector.extract %0[1] : f64 from vector<2xf64>
    vector.print %2 : f64
    return
  }
}

// CHECK: 5.25
// CHECK: 5.25
