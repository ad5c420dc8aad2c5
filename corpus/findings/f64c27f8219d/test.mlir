// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32) -> i1 {
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.minui %arg0, %c9_i32 : i32
    %c65535_i32 = arith.constant 65535 : i32
    %1 = arith.cmpi sge, %0, %c65535_i32 : i32
    return %1 : i1
  }
  func.func @main() {
    %c5_i32 = arith.constant 5 : i32
    %0 = call @f0(%c5_i32) : (i32) -> i1
    vector.print %0 : i1
    return
  }
}

// CHECK: 0
