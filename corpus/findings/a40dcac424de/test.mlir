// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(canonicalize))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: vector<2xi1>) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg0[%c0], %c1_i32, %arg2 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %false = arith.constant false
    %0 = vector.from_elements %false, %false : vector<2xi1>
    %1 = call @f(%cst, %cst, %0) : (tensor<2xi32>, tensor<2xi32>, vector<2xi1>) -> tensor<2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %1, %c0 : tensor<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %1[%arg0] : tensor<2xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
