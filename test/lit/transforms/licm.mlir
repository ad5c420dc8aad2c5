// RUN: regionfuzz-opt %s --regionfuzz-licm | FileCheck %s

// CHECK-LABEL: @only_a_terminator_uses_the_counter
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: scf.if
func.func @only_a_terminator_uses_the_counter(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %twice = arith.addi %n, %n : index
    %r = scf.if %c -> index { scf.yield %i : index } else { scf.yield %twice : index }
  }
  return
}

// CHECK-LABEL: @only_a_constant_divisor_is_safe
// CHECK-NEXT: arith.constant 3
// CHECK-NEXT: arith.remsi %{{.*}}, %c3
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.remsi
func.func @only_a_constant_divisor_is_safe(%n: index) {
  scf.for %i = %n to %n step %n {
    %three = arith.constant 3 : index
    %unsafe = arith.remsi %n, %n : index
    %safe = arith.remsi %n, %three : index
  }
  return
}

// CHECK-LABEL: @ops_pass_an_exit_that_stays
// CHECK-NEXT: arith.muli
// CHECK-NEXT: nest.loop
// CHECK-NEXT: nest.if
func.func @ops_pass_an_exit_that_stays(%x: i32, %c: i1) {
  nest.loop {
    nest.if %c { nest.break 2 }
    %square = arith.muli %x, %x : i32
    nest.continue 1
  }
  return
}
