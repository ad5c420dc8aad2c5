// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8, %arg1: i8) -> i8 {
    %c11_i8 = arith.constant 11 : i8
    %0:3 = affine.for %arg2 = -3 to 4 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %c11_i8) -> (i8, i8, i8) {
      %1 = arith.muli %arg1, %arg5 : i8
      affine.yield %arg4, %1, %arg3 : i8, i8, i8
    }
    return %0#1 : i8
  }
  func.func @main() {
    %c1_i8 = arith.constant 1 : i8
    %c-2_i8 = arith.constant -2 : i8
    %0 = call @f0(%c1_i8, %c-2_i8) : (i8, i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: -88
