// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-for-loop-range-folding)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0_i32 to %arg0 step %c1_i32  : i32 {
      %0 = arith.muli %arg1, %arg2 : i32
    }
    return
  }
  func.func @main() {
    %c0_i32 = arith.constant 0 : i32
    call @f0(%c0_i32, %c0_i32) : (i32, i32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: step that is not positive in `scf.for %arg2 = %c0_i32 to %arg0 step %c1_i32  : i32 {...}`
