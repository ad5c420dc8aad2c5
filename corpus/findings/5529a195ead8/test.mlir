// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> index {
    %c-8 = arith.constant -8 : index
    %c1 = arith.constant 1 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg1 = %c-8 to %c1 step %c5270498306774157604 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.muli %arg1, %arg0 : index
      %c0 = arith.constant 0 : index
      scf.yield %c0 : index
    }
    return %0 : index
  }
  func.func @main() {
    %c-2147483648 = arith.constant -2147483648 : index
    %0 = call @f0(%c-2147483648) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 0
