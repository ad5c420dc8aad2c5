// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.remsi %0, %c2_i32 : i32
    return %1 : i32
  }
  func.func @main() {
    %c-1_i8 = arith.constant -1 : i8
    %0 = call @f0(%c-1_i8) : (i8) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 1
