// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.for %arg1 = 0 to %arg0 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %c1 : index
      affine.yield %1 : index
    }
    return %0 : index
  }
  func.func @main() {
    %c5 = arith.constant 5 : index
    %0 = call @f(%c5) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 10
