// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32) -> i32 {
    %c9_i32 = arith.constant 9 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %0 = arith.subi %arg0, %c2147483646_i32 overflow<nsw> : i32
    %1 = arith.subi %0, %c9_i32 overflow<nsw> : i32
    return %1 : i32
  }
  func.func @main() {
    %c9_i32 = arith.constant 9 : i32
    %0 = call @f0(%c9_i32) : (i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: -2147483646

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: result 0 is poison, not -2147483646; the poison comes from 'arith.subi'
