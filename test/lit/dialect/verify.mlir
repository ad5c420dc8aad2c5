// RUN: regionfuzz-opt %s --split-input-file --verify-diagnostics | regionfuzz-opt --split-input-file | FileCheck %s

// CHECK: nest.loop(%{{.*}}) -> i32
// CHECK: nest.break 2
// CHECK: nest.continue 1
func.func @valid(%init: i32, %done: i1) -> i32 {
  %r = nest.loop(%init) { ^bb0(%x: i32):
    nest.if %done { nest.break 2 %x : i32 } else { nest.yield }
    nest.continue 1 %x : i32 }
  return %r : i32
}

// -----

func.func @too_far() {
  nest.loop {
    // expected-error-re @+1 {{'nest.break' op {{.*}}}}
    nest.break 2
  }
  return
}

// -----

func.func @across_a_stock_op() {
  nest.loop {
    scf.execute_region {
      // expected-error-re @+1 {{'nest.break' op {{.*}}scf.execute_region}}
      nest.break 2
    }
    nest.break 1
  }
  return
}

// -----

func.func @target_is_no_loop(%c: i1) {
  nest.if %c {
    // expected-error-re @+1 {{'nest.continue' op {{.*}}}}
    nest.continue 1
  }
  return
}

// -----

func.func @wrong_type(%x: i32, %y: i64) {
  nest.loop(%x) { ^bb0(%a: i32):
    // expected-error-re @+1 {{'nest.continue' op {{.*}}}}
    nest.continue 1 %y : i64
  }
  return
}
