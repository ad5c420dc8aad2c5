// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: i32, %arg2: vector<3x1xi32>, %arg3: vector<3x1xi32>) -> vector<3x1xi32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c24 = arith.constant 24 : index
    %0:2 = scf.for %arg4 = %c3 to %c24 step %c3 iter_args(%arg5 = %arg0, %arg6 = %arg2) -> (tensor<2x2xi32>, vector<3x1xi32>) {
      %1 = vector.transfer_read %arg5[%c0, %c0], %arg1 : tensor<2x2xi32>, vector<3x1xi32>
      %2 = vector.transfer_write %arg3, %arg5[%c0, %c0] : vector<3x1xi32>, tensor<2x2xi32>
      scf.yield %2, %1 : tensor<2x2xi32>, vector<3x1xi32>
    }
    return %0#1 : vector<3x1xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.from_elements %c0_i32, %c0_i32, %c0_i32 : vector<3x1xi32>
    %1 = call @f0(%cst, %c1_i32, %0, %0) : (tensor<2x2xi32>, i32, vector<3x1xi32>, vector<3x1xi32>) -> vector<3x1xi32>
    %2 = vector.extract %1[0, 0] : i32 from vector<3x1xi32>
    vector.print %2 : i32
    %3 = vector.extract %1[1, 0] : i32 from vector<3x1xi32>
    vector.print %3 : i32
    %4 = vector.extract %1[2, 0] : i32 from vector<3x1xi32>
    vector.print %4 : i32
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 1
