// RUN: mlir-opt '--pass-pipeline=builtin.module(inline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: index) -> index {
    %0 = arith.index_cast %arg0 : index to i1
    %1 = arith.extsi %0 : i1 to i32
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
  }
  func.func @main() {
    %c4 = arith.constant 4 : index
    %0 = call @f2(%c4) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 0
