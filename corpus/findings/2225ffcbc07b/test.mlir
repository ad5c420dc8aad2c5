// RUN: mlir-opt '--pass-pipeline=builtin.module(int-range-optimizations)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for unsigned %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %c1_i32) -> (i32) {
      %1 = scf.parallel (%arg4) = (%c0) to (%c1) step (%c1) init (%arg0) -> i32 {
        scf.reduce(%arg1 : i32) {
        ^bb0(%arg5: i32, %arg6: i32):
          %2 = arith.minsi %arg5, %arg6 : i32
          scf.reduce.return %2 : i32
        }
      }
      scf.yield %1 : i32
    }
    return %0 : i32
  }
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0 = call @f0(%c-1_i32, %c-2_i32) : (i32, i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: -2
