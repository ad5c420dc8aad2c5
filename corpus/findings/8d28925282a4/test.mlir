// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-collapsing}))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<i32>, %arg1: i32, %arg2: index) -> tensor<5xi32> {
    %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<i32> into tensor<1xi32>
    %padded = tensor.pad %expanded low[%arg2] high[%arg2] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<1xi32> to tensor<?xi32>
    %padded_0 = tensor.pad %padded low[0] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i32
    } : tensor<?xi32> to tensor<5xi32>
    return %padded_0 : tensor<5xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<i32>
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %0 = call @f0(%cst, %c0_i32, %c2) : (tensor<i32>, i32, index) -> tensor<5xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<5xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<5xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shape or layout differs from the type in the 'tensor.expand_shape' made from `%padded_0 = tensor.pad %padded low[0] high[0] {...} : tensor<?xi32> to tensor<5xi32>`
