// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> index {
    %c255_i32 = arith.constant 255 : i32
    %c7 = arith.constant 7 : index
    %0 = arith.index_cast %c255_i32 : i32 to index
    %1 = arith.divsi %0, %c7 : index
    return %1 : index
  }
  func.func @main() {
    %0 = call @f0() : () -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 36
