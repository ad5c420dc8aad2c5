// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f1(%arg0: index, %arg1: index) -> i1 {
    %idx0 = index.constant 0
    %0 = index.sub %arg1, %arg0
    %1 = index.cmp ult(%0, %idx0)
    return %1 : i1
  }
  func.func @main() {
    %c-1 = arith.constant -1 : index
    %c9 = arith.constant 9 : index
    %0 = call @f1(%c-1, %c9) : (index, index) -> i1
    vector.print %0 : i1
    return
  }
}

// CHECK: 0
