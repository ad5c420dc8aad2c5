// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8) -> i8 {
    %0:2 = affine.for %arg1 = 0 to 5 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i8, i8) {
      %c0_i8 = arith.constant 0 : i8
      affine.yield %c0_i8, %arg2 : i8, i8
    }
    return %0#1 : i8
  }
  func.func @main() {
    %c4_i8 = arith.constant 4 : i8
    %0 = call @f0(%c4_i8) : (i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: 0
