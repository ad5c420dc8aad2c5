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
  // expected-note @below {{may have effects}}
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
    // expected-note @below {{isolated from above}}
    %one = arith.constant 1 : i32
    %user = arith.addi %one, %one {regionfuzz.op} : i32
    nest.yield
  } {regionfuzz.insertion_point}
  return
}

// -----

// CHECK-LABEL: @undefined_ops_pass_what_falls_through
// CHECK-NEXT: arith.constant
// CHECK-NEXT: tensor.extract_slice
// CHECK-NEXT: arith.remsi
// CHECK-NEXT: scf.for
func.func @undefined_ops_pass_what_falls_through(%n: index, %t: tensor<?xi32>) {
  %c2 = arith.constant 2 : index
  scf.for %i = %n to %n step %c2 {} {regionfuzz.insertion_point}
  %part = tensor.extract_slice %t[%n] [4] [1] : tensor<?xi32> to tensor<4xi32>
  %rest = arith.remsi %n, %n : index
  %user = tensor.extract %part[%rest] {regionfuzz.op} : tensor<4xi32>
  return
}

// -----

func.func @undefined_ops_pass_no_assertion(%n: index, %c: i1) {
  // expected-remark @+1 {{refused}}
  %first = arith.addi %n, %n {regionfuzz.insertion_point} : index
  cf.assert %c, "zero"
  // expected-note @below {{may be undefined}}
  %rest = arith.remsi %n, %n : index
  %user = arith.addi %rest, %n {regionfuzz.op} : index
  return
}

// -----

func.func @undefined_ops_pass_no_endless_loop(%n: index, %c: i1) {
  // expected-remark @+1 {{refused}}
  scf.while : () -> () { scf.condition(%c) } do { scf.yield } attributes {regionfuzz.insertion_point}
  // expected-note @below {{may be undefined}}
  %rest = arith.remsi %n, %n : index
  %user = arith.addi %rest, %n {regionfuzz.op} : index
  return
}

// -----

func.func @masked_ops_stay_under_their_mask(%v: vector<2xi8>, %mask: vector<2xi1>) {
  // expected-remark @+1 {{refused}}
  %first = arith.addi %v, %v {regionfuzz.insertion_point} : vector<2xi8>
  %sum = "vector.mask"(%mask) ({
    // expected-note @below {{takes its meaning from its parent}}
    %inner = vector.reduction <add>, %v : vector<2xi8> into i8
    vector.yield {regionfuzz.op} %inner : i8
  }) : (vector<2xi1>) -> i8
  return
}
