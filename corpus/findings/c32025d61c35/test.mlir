// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8) -> index {
    %0 = arith.index_castui %arg0 : i8 to index
    %1 = arith.index_cast %0 : index to i8
    %2 = arith.index_cast %1 : i8 to index
    return %2 : index
  }
  func.func @main() {
    %c-1_i8 = arith.constant -1 : i8
    %0 = call @f0(%c-1_i8) : (i8) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: -1
