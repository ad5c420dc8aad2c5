// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-peeling)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg2 = %c0 to %c7 step %c2 iter_args(%arg3 = %arg0) -> (index) {
      %c-1 = arith.constant -1 : index
      %c-4 = arith.constant -4 : index
      %1 = arith.addi %arg2, %c-4 : index
      %c3 = arith.constant 3 : index
      %2 = scf.for %arg4 = %c-1 to %1 step %c3 iter_args(%arg5 = %1) -> (index) {
        scf.yield %arg1 : index
      }
      %3 = arith.addi %arg3, %2 : index
      scf.yield %3 : index
    }
    return %0 : index
  }
  func.func @main() {
    %c8 = arith.constant 8 : index
    %0 = call @f2(%c8, %c8) : (index, index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 18
