// RUN: regionfuzz-opt %s --transform-interpreter --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @moves
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.subi
// CHECK-NEXT: scf.if
// CHECK: arith.addi
// CHECK-NEXT: scf.for
func.func @moves(%x: index, %c: i1, %m: memref<index>) {
  scf.if %c {
    %product = arith.muli %x, %x : index
    %difference = arith.subi %x, %x : index
    memref.store %difference, %m[] : memref<index>
  }
  scf.for %i = %x to %x step %x {
    %sum = arith.addi %x, %x : index
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %if = transform.structured.match ops{["scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    %store = transform.structured.match ops{["memref.store"]} in %root : (!transform.any_op) -> !transform.any_op
    %muli = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %value = transform.get_result %muli[0] : (!transform.any_op) -> !transform.any_value
    transform.regionfuzz.hoist_invariants %loop : !transform.any_op
    transform.regionfuzz.move_definitions %value before %if : !transform.any_value, !transform.any_op
    transform.regionfuzz.move_dependencies %store before %if : !transform.any_op, !transform.any_op
    transform.yield
  }
}

// -----

func.func @refuses(%c: i1, %m: memref<index>) {
  scf.if %c {
    // expected-note @below {{'memref.load' may have effects}}
    %read = memref.load %m[] : memref<index>
    memref.store %read, %m[] : memref<index>
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %if = transform.structured.match ops{["scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    %store = transform.structured.match ops{["memref.store"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot move}}
    transform.regionfuzz.move_dependencies %store before %if : !transform.any_op, !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %none = transform.structured.match ops{["scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{expects one op in each op handle}}
    transform.regionfuzz.move_dependencies %none before %none : !transform.any_op, !transform.any_op
    transform.yield
  }
}
