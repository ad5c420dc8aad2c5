// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f3(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %c-1_i32 = arith.constant -1 : i32
    %c9_i32 = arith.constant 9 : i32
    %0:3 = scf.while (%arg4 = %arg1, %arg5 = %arg0) : (i32, i32) -> (i32, i32, i32) {
      %1 = arith.cmpi sgt, %arg4, %c-1_i32 : i32
      %2 = scf.if %1 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        scf.yield %c9_i32 : i32
      }
      scf.condition(%1) %2, %2, %arg5 : i32, i32, i32
    } do {
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      scf.yield %arg3, %arg5 : i32, i32
    }
    return %0#2 : i32
  }
  func.func @main() {
    %c2_i32 = arith.constant 2 : i32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0 = call @f3(%c2_i32, %c6_i32, %c1_i32, %c-2_i32) : (i32, i32, i32, i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 1
