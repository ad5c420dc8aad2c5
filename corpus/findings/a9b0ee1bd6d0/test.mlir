// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll{cleanup-unroll=true}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f3(%arg0: i32) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    %0:2 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %c1_i32, %arg3 = %c8_i32) -> (i32, i32) {
      %1 = arith.muli %c7_i32, %arg3 : i32
      affine.yield %arg0, %arg2 : i32, i32
    }
    return %0#1 : i32
  }
  func.func @main() {
    %c-2_i32 = arith.constant -2 : i32
    %0 = call @f3(%c-2_i32) : (i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: -2
