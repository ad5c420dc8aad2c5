// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: index, %arg1: index) -> i1 {
    %c0 = arith.constant 0 : index
    %0 = index.sub %arg0, %arg1
    %1 = index.cmp ule(%0, %c0)
    return %1 : i1
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %0 = call @f2(%c1, %c-1) : (index, index) -> i1
    vector.print %0 : i1
    return
  }
}

// CHECK: 0
