// RUN: mlir-opt '--pass-pipeline=builtin.module(memref-expand)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<4xf64>) -> vector<3xf64> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<4xf64>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0], strides = [1]} : vector<4xf64> into vector<4xf64>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2xf64>
    %1 = vector.insert_strided_slice %cst_0, %0 {offsets = [2], strides = [1]} : vector<2xf64> into vector<4xf64>
    %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [3], strides = [1]} : vector<4xf64> to vector<3xf64>
    return %2 : vector<3xf64>
  }
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %cst_1 = arith.constant 3.000000e+00 : f64
    %cst_2 = arith.constant 4.000000e+00 : f64
    %0 = vector.from_elements %cst, %cst_0, %cst_1, %cst_2 : vector<4xf64>
    %1 = call @f0(%0) : (vector<4xf64>) -> vector<3xf64>
    %2 = vector.extract %1[0] : f64 from vector<3xf64>
    vector.print %2 : f64
    %3 = vector.extract %1[1] : f64 from vector<3xf64>
    vector.print %3 : f64
    %4 = vector.extract %1[2] : f64 from vector<3xf64>
    vector.print %4 : f64
    return
  }
}

// CHECK: 2
// CHECK: 1
// CHECK: 1

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 1 of result 0 is 3, not 1
