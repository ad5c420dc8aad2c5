// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i64, %arg1: i1) -> i64 {
    %c7_i64 = arith.constant 7 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.extsi %arg1 : i1 to i64
    %1 = arith.andi %arg0, %c7_i64 : i64
    %2 = arith.addi %1, %c1_i64 : i64
    %3 = arith.remui %0, %2 : i64
    return %3 : i64
  }
  func.func @main() {
    %c6_i64 = arith.constant 6 : i64
    %true = arith.constant true
    %0 = call @f0(%c6_i64, %true) : (i64, i1) -> i64
    vector.print %0 : i64
    return
  }
}

// CHECK: 1
