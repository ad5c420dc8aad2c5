// RUN: regionfuzz-opt %s --regionfuzz-licm | FileCheck %s
// RUN: regionfuzz replay %s --subject core/licm --min-compared 0

// A loop with a step of zero may not end, so neither the utility nor its oracle
// takes what follows it, or what is in it, as sure to run.

// CHECK-LABEL: @after
// CHECK: arith.addi
// CHECK-NEXT: scf.for
// CHECK: arith.remsi
func.func @after(%a: i32, %b: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      affine.for %j = 0 to 14 step 0 {
      }
    }
    %sum = arith.addi %a, %b : i32
    %rest = arith.remsi %a, %b : i32
  }
  return
}

// CHECK-LABEL: @within
// CHECK: affine.for
// CHECK-NEXT: arith.remsi
func.func @within(%a: i32, %b: i32) {
  affine.for %i = 0 to 14 step 0 {
    %rest = arith.remsi %a, %b : i32
  }
  return
}
