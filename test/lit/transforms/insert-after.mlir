// RUN: regionfuzz-opt %s --split-input-file --regionfuzz-insert-after 2>&1 | FileCheck %s

// CHECK: .mlir:{{.*}} after all values: before this op
// CHECK-NEXT: return
// CHECK: all values available: nowhere
func.func @the_merge_covers_both_arms(%x: i32, %c: i1) {
  %r = scf.if %c -> i32 {
    %a = arith.addi %x, %x {regionfuzz.results = [[0, 0]]} : i32
    scf.yield %a : i32
  } else {
    %b = arith.muli %x, %x {regionfuzz.results = [[1, 0]]} : i32
    scf.yield %b : i32
  } {regionfuzz.results = [[2, 0]]}
  return
}

// -----

// CHECK: after all values: nowhere
// CHECK: all values available: before this op
// CHECK-NEXT: nest.continue
func.func @an_exit_lies_between(%x: i32, %c: i1) {
  nest.loop {
    %a = arith.addi %x, %x {regionfuzz.results = [[0, 0]]} : i32
    nest.if %c { nest.break 2 }
    %b = arith.muli %x, %x {regionfuzz.results = [[1, 0]]} : i32
    nest.continue 1
  }
  return
}
