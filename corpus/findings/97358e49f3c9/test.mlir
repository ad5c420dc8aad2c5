// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-extract-strided-slice-lowering))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2x2x5xf64>) -> vector<1x2x5xf64> {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]> : vector<1x2x2xf64>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 3], strides = [1, 1, 1]} : vector<1x2x2xf64> into vector<2x2x5xf64>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x2x5xf64> to vector<1x2x5xf64>
    return %1 : vector<1x2x5xf64>
  }
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %cst_1 = arith.constant 3.000000e+00 : f64
    %cst_2 = arith.constant 4.000000e+00 : f64
    %cst_3 = arith.constant 5.000000e+00 : f64
    %cst_4 = arith.constant 6.000000e+00 : f64
    %cst_5 = arith.constant 7.000000e+00 : f64
    %cst_6 = arith.constant 8.000000e+00 : f64
    %cst_7 = arith.constant 9.000000e+00 : f64
    %cst_8 = arith.constant 1.000000e+01 : f64
    %cst_9 = arith.constant 1.100000e+01 : f64
    %cst_10 = arith.constant 1.200000e+01 : f64
    %cst_11 = arith.constant 1.300000e+01 : f64
    %cst_12 = arith.constant 1.400000e+01 : f64
    %cst_13 = arith.constant 1.500000e+01 : f64
    %cst_14 = arith.constant 1.600000e+01 : f64
    %cst_15 = arith.constant 1.700000e+01 : f64
    %cst_16 = arith.constant 1.800000e+01 : f64
    %cst_17 = arith.constant 1.900000e+01 : f64
    %cst_18 = arith.constant 2.000000e+01 : f64
    %0 = vector.from_elements %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11, %cst_12, %cst_13, %cst_14, %cst_15, %cst_16, %cst_17, %cst_18 : vector<2x2x5xf64>
    %1 = call @f0(%0) : (vector<2x2x5xf64>) -> vector<1x2x5xf64>
    %2 = vector.extract %1[0, 0, 0] : f64 from vector<1x2x5xf64>
    vector.print %2 : f64
    %3 = vector.extract %1[0, 0, 1] : f64 from vector<1x2x5xf64>
    vector.print %3 : f64
    %4 = vector.extract %1[0, 0, 2] : f64 from vector<1x2x5xf64>
    vector.print %4 : f64
    %5 = vector.extract %1[0, 0, 3] : f64 from vector<1x2x5xf64>
    vector.print %5 : f64
    %6 = vector.extract %1[0, 0, 4] : f64 from vector<1x2x5xf64>
    vector.print %6 : f64
    %7 = vector.extract %1[0, 1, 0] : f64 from vector<1x2x5xf64>
    vector.print %7 : f64
    %8 = vector.extract %1[0, 1, 1] : f64 from vector<1x2x5xf64>
    vector.print %8 : f64
    %9 = vector.extract %1[0, 1, 2] : f64 from vector<1x2x5xf64>
    vector.print %9 : f64
    %10 = vector.extract %1[0, 1, 3] : f64 from vector<1x2x5xf64>
    vector.print %10 : f64
    %11 = vector.extract %1[0, 1, 4] : f64 from vector<1x2x5xf64>
    vector.print %11 : f64
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 1
// CHECK: 2
// CHECK: 6
// CHECK: 7
// CHECK: 8
// CHECK: 3
// CHECK: 4

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 3 of result 0 is 4, not 1
