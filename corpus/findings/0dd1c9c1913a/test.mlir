// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i16) -> i16 {
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.subi %arg0, %c32767_i16 overflow<nsw> : i16
    %1 = arith.subi %c32767_i16, %0 overflow<nsw> : i16
    return %1 : i16
  }
  func.func @main() {
    %c32767_i16 = arith.constant 32767 : i16
    %0 = call @f0(%c32767_i16) : (i16) -> i16
    vector.print %0 : i16
    return
  }
}

// CHECK: 32767

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: result 0 is poison, not 32767; the poison comes from 'arith.subi'
