// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0 to %arg2 step %c1 iter_args(%arg5 = %c0_i32) -> (i32) {
      %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2xi32>
      %1 = arith.remui %arg4, %c2 : index
      %inserted = tensor.insert %arg5 into %from_elements[%1] : tensor<2xi32>
      %extracted = tensor.extract %inserted[%arg3] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %0 : i32
  }
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = call @f(%c-1_i32, %c2_i32, %c4, %c0) : (i32, i32, index, index) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: -1
