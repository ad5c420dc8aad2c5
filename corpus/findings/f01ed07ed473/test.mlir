// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-peeling)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: index) -> i32 {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c3 to %arg2 step %c2 iter_args(%arg4 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
  func.func @main() {
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c2 = arith.constant 2 : index
    %0 = call @f0(%c3_i32, %c2_i32, %c2) : (i32, i32, index) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 3
