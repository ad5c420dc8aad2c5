// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: vector<2xf64>, %arg2: index, %arg3: tensor<?x2xf64>) -> tensor<?x2xf64> {
    %0 = vector.transfer_write %arg1, %arg3[%arg2, %arg0] {permutation_map = #map} : vector<2xf64>, tensor<?x2xf64>
    return %0 : tensor<?x2xf64>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %0 = vector.from_elements %cst, %cst_0 : vector<2xf64>
    %c4 = arith.constant 4 : index
    %cst_1 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>
    %cast = tensor.cast %cst_1 : tensor<2x2xf64> to tensor<?x2xf64>
    %1 = call @f0(%c0, %0, %c4, %cast) : (index, vector<2xf64>, index, tensor<?x2xf64>) -> tensor<?x2xf64>
    %dim = tensor.dim %1, %c0 : tensor<?x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %1, %c1 : tensor<?x2xf64>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %1[%arg0, %arg1] : tensor<?x2xf64>
        vector.print %extracted : f64
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = vector.transfer_write %arg1, %arg3[%arg2, %arg0] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xf64>, tensor<?x2xf64>`
