// RUN: regionfuzz-opt %s --regionfuzz-early-exits 2>&1 | FileCheck %s
// RUN: regionfuzz run %s | FileCheck %s --check-prefix=RESULT
// RUN: regionfuzz-opt %s --regionfuzz-lower-exits -o %t
// RUN: not grep nest %t
// RUN: regionfuzz run %t | FileCheck %s --check-prefix=RESULT

// CHECK: remark: targeted by 2 of 2 terminators, some nested{{$}}
// CHECK: remark: targeted by 0 of 1 terminators, escaped
// RESULT: {{^}}128
func.func @main() -> i32 {
  %one = arith.constant 1 : i32
  %limit = arith.constant 100 : i32
  %r = nest.loop(%one) { ^bb0(%x: i32):
    %done = arith.cmpi sgt, %x, %limit : i32
    nest.if %done { nest.break 2 %x : i32 }
    %next = arith.addi %x, %x : i32
    nest.continue 1 %next : i32
  }
  return %r : i32
}
