// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> i1 {
    %c1_i32 = arith.constant 1 : i32
    %c32767_i32 = arith.constant 32767 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0 = arith.addi %c32767_i32, %c1_i32_0 : i32
    %1 = arith.cmpi sge, %0, %c1_i32 : i32
    return %1 : i1
  }
  func.func @main() {
    %0 = call @f0() : () -> i1
    vector.print %0 : i1
    return
  }
}

// CHECK: 1
