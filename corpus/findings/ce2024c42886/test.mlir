// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: i8) -> i8 {
    %c2_i8 = arith.constant 2 : i8
    %c-126_i8 = arith.constant -126 : i8
    %c1_i8 = arith.constant 1 : i8
    %c-32_i8 = arith.constant -32 : i8
    %c2_i8_0 = arith.constant 2 : i8
    %0 = scf.for unsigned %arg1 = %c2_i8 to %c-126_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg1, %c2_i8_0 : i8
      scf.yield %c-32_i8 : i8
    }
    return %0 : i8
  }
  func.func @main() {
    %c8_i8 = arith.constant 8 : i8
    %0 = call @f2(%c8_i8) : (i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: -32
