// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32) -> index {
    %c12 = arith.constant 12 : index
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.floordivsi %0, %c12 : index
    return %1 : index
  }
  func.func @main() {
    %c-32768_i32 = arith.constant -32768 : i32
    %0 = call @f0(%c-32768_i32) : (i32) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 357911210
