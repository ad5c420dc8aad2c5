// RUN: mlir-opt '--pass-pipeline=builtin.module(sccp)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2xi32>) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    %1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c1_i32) -> (i32) {
      %extracted = tensor.extract %0[%arg1] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %1 : i32
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = call @f0(%cst) : (tensor<2xi32>) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 0
