// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-coalescing))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i16) -> i16 {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c1_i16 = arith.constant 1 : i16
    %c-2_i16 = arith.constant -2 : i16
    %0:3 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c1_i16, %arg4 = %c-2_i16) -> (i16, i16, i16) {
      %1:3 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %arg2, %arg7 = %arg3, %arg8 = %arg4) -> (i16, i16, i16) {
        scf.yield %arg7, %arg8, %arg3 : i16, i16, i16
      }
      scf.yield %1#0, %1#1, %1#2 : i16, i16, i16
    }
    return %0#0 : i16
  }
  func.func @main() {
    %c1_i16 = arith.constant 1 : i16
    %0 = call @f0(%c1_i16) : (i16) -> i16
    vector.print %0 : i16
    return
  }
}

// CHECK: 1
