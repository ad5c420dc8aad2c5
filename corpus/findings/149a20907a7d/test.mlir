// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %c39 = arith.constant 39 : index
    %0 = arith.remsi %arg0, %c1 : index
    %1 = arith.shli %0, %c39 : index
    return %1 : index
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %0 = call @f0(%c0) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 0
