// RUN: mlir-opt '--pass-pipeline=builtin.module(int-range-optimizations)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func private @opaque0(%arg0: index) {
    %0 = arith.index_cast %arg0 : index to i64
    vector.print %0 : i64
    return
  }
  func.func @f2(%arg0: index, %arg1: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.while (%arg2 = %c0_i32) : (i32) -> index {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %1 = scf.for %arg3 = %c0_0 to %c1 step %c1_1 iter_args(%arg4 = %c0) -> (index) {
        %c0_2 = arith.constant 0 : index
        %c1_3 = arith.constant 1 : index
        %c1_4 = arith.constant 1 : index
        %3 = scf.parallel (%arg5) = (%c0_2) to (%c1_3) step (%c1_4) init (%arg3) -> index {
          scf.reduce(%arg0 : index) {
          ^bb0(%arg6: index, %arg7: index):
            %4 = arith.addi %arg6, %arg7 : index
            scf.reduce.return %4 : index
          }
        }
        scf.yield %3 : index
      }
      %2 = arith.cmpi slt, %arg2, %c1_i32 : i32
      scf.condition(%2) %1 : index
    } do {
    ^bb0(%arg2: index):
      func.call @opaque0(%arg2) : (index) -> ()
      scf.yield %arg1 : i32
    }
    return
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    call @f2(%c1, %c1_i32) : (index, i32) -> ()
    return
  }
}

// CHECK: 1
