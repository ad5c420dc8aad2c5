// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8, %arg1: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c17_i8 = arith.constant 17 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = scf.for %arg2 = %c0_i8 to %c17_i8 step %c3_i8 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg2, %c3_i8 : i8
      %2 = arith.muli %1, %arg0 : i8
      scf.yield %arg1 : i8
    }
    return %0 : i8
  }
  func.func @main() {
    %c3_i8 = arith.constant 3 : i8
    %c9_i8 = arith.constant 9 : i8
    %0 = call @f0(%c3_i8, %c9_i8) : (i8, i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: 9
