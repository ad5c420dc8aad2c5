// RUN: %exits 1 regionfuzz run %s --entry divides 2>&1 | FileCheck %s -DWHY='division by zero'
// RUN: %exits 1 regionfuzz run %s --entry overruns 2>&1 | FileCheck %s -DWHY='out of bounds'
// RUN: %exits 1 regionfuzz run %s --entry reads_freed 2>&1 | FileCheck %s -DWHY='free'
// RUN: %exits 1 regionfuzz run %s --entry races 2>&1 | FileCheck %s -DWHY='data race'
// RUN: %exits 3 regionfuzz run %s --entry branches_on_poison 2>&1 | FileCheck %s -DWHY='poison'
// RUN: %exits 3 regionfuzz run %s --entry spins 2>&1 | FileCheck %s -DWHY='out of fuel'
// RUN: %exits 3 regionfuzz run %s --entry is_unknown 2>&1 | FileCheck %s -DWHY='some.op'
// RUN: %exits 2 regionfuzz run %s --entry missing 2>&1 | FileCheck %s -DWHY='no function @missing'
// CHECK: .mlir: {{.*}}[[WHY]]

func.func @divides() {
  %zero = arith.constant 0 : i32
  %r = arith.remui %zero, %zero : i32
  return
}

func.func @overruns() {
  %m = memref.alloc() : memref<2xi8>
  %r = affine.load %m[2] : memref<2xi8>
  return
}

func.func @reads_freed() {
  %m = memref.alloc() : memref<i8>
  memref.dealloc %m : memref<i8>
  %r = memref.load %m[] : memref<i8>
  return
}

func.func @races() {
  %m = memref.alloc() : memref<index>
  affine.parallel (%i) = (0) to (2) {
    memref.store %i, %m[] : memref<index>
  }
  return
}

func.func @branches_on_poison() {
  %c = ub.poison : i1
  scf.if %c {}
  return
}

func.func @spins() {
  nest.loop { nest.continue 1 }
  return
}

func.func @is_unknown() {
  "some.op"() ({}) : () -> ()
  return
}
