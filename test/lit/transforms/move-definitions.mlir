// RUN: regionfuzz-opt %s --regionfuzz-move-definitions | FileCheck %s

// A value inside an op goes before that op.
// CHECK-LABEL: @parent_and_child
// CHECK-NEXT: arith.muli
// CHECK-NEXT: scf.if
// CHECK: arith.subi
func.func @parent_and_child(%x: i32, %c: i1) {
  %point = arith.subi %x, %x {regionfuzz.insertion_point} : i32
  %r = scf.if %c -> i32 {
    %inner = arith.muli %x, %x {regionfuzz.results = [[1, 0]]} : i32
    scf.yield %inner : i32
  } else {
    scf.yield %x : i32
  } {regionfuzz.results = [[0, 0]]}
  return
}
