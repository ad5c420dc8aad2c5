// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f1(%arg0: i16, %arg1: i16) -> i16 {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i16) {
      %1 = arith.addi %arg3, %arg1 : i16
      affine.yield %1 : i16
    }
    return %0 : i16
  }
  func.func @main() {
    %c9_i16 = arith.constant 9 : i16
    %c3_i16 = arith.constant 3 : i16
    %0 = call @f1(%c9_i16, %c3_i16) : (i16, i16) -> i16
    vector.print %0 : i16
    return
  }
}

// CHECK: 21
