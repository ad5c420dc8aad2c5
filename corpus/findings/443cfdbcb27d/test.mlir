// RUN: mlir-opt '--pass-pipeline=builtin.module(int-range-optimizations)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i1, %arg2: i32) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg2 : i32
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%c3_i32 : i32)
  ^bb3(%0: i32):  // pred: ^bb2
    cf.br ^bb4(%arg0 : i32)
  ^bb4(%1: i32):  // pred: ^bb3
    return %1 : i32
  }
  func.func @main() {
    %c5_i32 = arith.constant 5 : i32
    %true = arith.constant true
    %c2_i32 = arith.constant 2 : i32
    %0 = call @f0(%c5_i32, %true, %c2_i32) : (i32, i1, i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 2
