// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: i32) -> i32 {
    %0:2 = affine.for %arg1 = 0 to 6 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i32, i32) {
      %c-2_i32 = arith.constant -2 : i32
      affine.yield %arg2, %c-2_i32 : i32, i32
    }
    return %0#0 : i32
  }
  func.func @main() {
    %c2_i32 = arith.constant 2 : i32
    %0 = call @f2(%c2_i32) : (i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 2
