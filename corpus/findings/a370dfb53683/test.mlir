// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %c-8_i32 = arith.constant -8 : i32
    %c6_i32 = arith.constant 6 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = scf.for %arg3 = %c-8_i32 to %c6_i32 step %c4_i32 iter_args(%arg4 = %arg1) -> (i32)  : i32 {
      %1 = arith.addi %arg3, %arg0 : i32
      scf.yield %arg2 : i32
    }
    return %0 : i32
  }
  func.func @main() {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = call @f0(%c2147483647_i32, %c1_i32, %c0_i32) : (i32, i32, i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 0
