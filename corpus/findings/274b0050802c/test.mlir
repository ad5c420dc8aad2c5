// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-extract-strided-slice-lowering))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2x2xi8>, %arg1: vector<2x4xi8>) -> vector<1x4xi8> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi8> into vector<2x4xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2x4xi8> to vector<1x4xi8>
    return %1 : vector<1x4xi8>
  }
  func.func @main() {
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.from_elements %c0_i8, %c0_i8, %c0_i8, %c0_i8 : vector<2x2xi8>
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    %c3_i8 = arith.constant 3 : i8
    %c4_i8 = arith.constant 4 : i8
    %c5_i8 = arith.constant 5 : i8
    %c6_i8 = arith.constant 6 : i8
    %c7_i8 = arith.constant 7 : i8
    %c8_i8 = arith.constant 8 : i8
    %1 = vector.from_elements %c1_i8, %c2_i8, %c3_i8, %c4_i8, %c5_i8, %c6_i8, %c7_i8, %c8_i8 : vector<2x4xi8>
    %2 = call @f0(%0, %1) : (vector<2x2xi8>, vector<2x4xi8>) -> vector<1x4xi8>
    %3 = vector.extract %2[0, 0] : i8 from vector<1x4xi8>
    vector.print %3 : i8
    %4 = vector.extract %2[0, 1] : i8 from vector<1x4xi8>
    vector.print %4 : i8
    %5 = vector.extract %2[0, 2] : i8 from vector<1x4xi8>
    vector.print %5 : i8
    %6 = vector.extract %2[0, 3] : i8 from vector<1x4xi8>
    vector.print %6 : i8
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 3
// CHECK: 4

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 2 of result 0 is 0, not 3
