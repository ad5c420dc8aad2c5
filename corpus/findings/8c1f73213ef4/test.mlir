// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: index) -> i32 {
    %0 = affine.for %arg4 = 0 to %arg3 iter_args(%arg5 = %arg2) -> (i32) {
      %1 = arith.addi %arg5, %arg0 : i32
      affine.yield %arg1 : i32
    }
    return %0 : i32
  }
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-2 = arith.constant -2 : index
    %0 = call @f0(%c-1_i32, %c2_i32, %c1_i32, %c-2) : (i32, i32, i32, index) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 1
