// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: vector<2x3xi1>, %arg2: tensor<?x?xi32>) -> vector<2x3xi32> {
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = vector.transfer_read %arg2[%arg0, %c1], %c2_i32, %arg1 : tensor<?x?xi32>, vector<2x3xi32>
    return %0 : vector<2x3xi32>
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %0 = vector.from_elements %false, %false, %false, %false, %false, %false : vector<2x3xi1>
    %cst = arith.constant dense<0> : tensor<4x4xi32>
    %cast = tensor.cast %cst : tensor<4x4xi32> to tensor<?x?xi32>
    %1 = call @f0(%c0, %0, %cast) : (index, vector<2x3xi1>, tensor<?x?xi32>) -> vector<2x3xi32>
    %2 = vector.extract %1[0, 0] : i32 from vector<2x3xi32>
    vector.print %2 : i32
    %3 = vector.extract %1[0, 1] : i32 from vector<2x3xi32>
    vector.print %3 : i32
    %4 = vector.extract %1[0, 2] : i32 from vector<2x3xi32>
    vector.print %4 : i32
    %5 = vector.extract %1[1, 0] : i32 from vector<2x3xi32>
    vector.print %5 : i32
    %6 = vector.extract %1[1, 1] : i32 from vector<2x3xi32>
    vector.print %6 : i32
    %7 = vector.extract %1[1, 2] : i32 from vector<2x3xi32>
    vector.print %7 : i32
    return
  }
}

// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 5 of result 0 is poison, not 2; the poison comes from the 'memref.alloca' made from `%0 = vector.transfer_read %arg2[%arg0, %c1], %c2_i32, %arg1 : tensor<?x?xi32>, vector<2x3xi32>`
