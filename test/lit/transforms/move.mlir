// RUN: regionfuzz-opt %s --split-input-file --regionfuzz-move-dependencies --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @out_of_a_region
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: scf.if
// CHECK-NEXT: arith.subi
func.func @out_of_a_region(%x: i32, %c: i1) {
  scf.if %c {
    %a = arith.addi %x, %x : i32
    %b = arith.muli %a, %x : i32
    %d = arith.subi %b, %a {regionfuzz.op} : i32
  } {regionfuzz.insertion_point}
  return
}

// -----

// CHECK-LABEL: @all_or_nothing
// CHECK-NEXT: memref.store
func.func @all_or_nothing(%x: i32, %m: memref<i32>) {
  // expected-remark @+1 {{refused}}
  memref.store %x, %m[] {regionfuzz.insertion_point} : memref<i32>
  %pure = arith.addi %x, %x : i32
  %read = memref.load %m[] : memref<i32>
  %user = arith.subi %pure, %read {regionfuzz.op} : i32
  return
}

// -----

// CHECK-LABEL: @never_out_of_isolation
// CHECK-NEXT: nest.isolated
func.func @never_out_of_isolation() {
  // expected-remark @+1 {{refused}}
  nest.isolated {
    %one = arith.constant 1 : i32
    %user = arith.addi %one, %one {regionfuzz.op} : i32
    nest.yield
  } {regionfuzz.insertion_point}
  return
}
