// RUN: mlir-opt '--pass-pipeline=builtin.module(test-scf-uplift-while-to-for)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32) -> index {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c-4_i32 = arith.constant -4 : i32
    %0:3 = scf.while (%arg1 = %c0, %arg2 = %c-4_i32, %arg3 = %c-4_i32) : (index, i32, i32) -> (index, i32, i32) {
      %1 = arith.cmpi slt, %arg1, %c5 : index
      scf.condition(%1) %arg1, %arg2, %arg3 : index, i32, i32
    } do {
    ^bb0(%arg1: index, %arg2: i32, %arg3: i32):
      %1 = arith.addi %arg1, %c2 : index
      scf.yield %1, %arg0, %arg2 : index, i32, i32
    }
    return %0#0 : index
  }
  func.func @main() {
    %c3_i32 = arith.constant 3 : i32
    %0 = call @f0(%c3_i32) : (i32) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: 6
