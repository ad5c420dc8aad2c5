// RUN: regionfuzz-opt %s --regionfuzz-licm | FileCheck %s --implicit-check-not='{leaves}'
// RUN: regionfuzz-opt %s --regionfuzz-licm=explain 2>&1 >/dev/null | FileCheck %s --check-prefix=WHY

// In each function, the ops marked "leaves" must come before the loop.

// CHECK-LABEL: @kernel
// CHECK-COUNT-9: {leaves}
// CHECK-NEXT: scf.for
gpu.module @device {
  gpu.func @kernel(%m: memref<?x?xf32>, %t: tensor<?xf32>, %o: index, %n: index) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    scf.for %i = %c0 to %c8 step %c1 {
      %thread = gpu.thread_id x {leaves}
      %row = arith.muli %thread, %n {leaves} : index
      memref.subview %m[%o, 0] [4, 4] [1, 1] {leaves} : memref<?x?xf32> to memref<4x4xf32, strided<[?, 1], offset: ?>>
      affine.linearize_index [%o, %n] by (8, 16) {leaves} : index
      %size = tensor.dim {leaves} %t, %c0 : tensor<?xf32>
      tensor.empty(%size) {leaves} : tensor<?xf32>
      tensor.extract_slice %t[%o] [4] [1] {leaves} : tensor<?xf32> to tensor<4xf32>
      %twice = arith.addf %t, %t {leaves} : tensor<?xf32>
      nvvm.read.ptx.sreg.tid.x {leaves} : i32
      %element = tensor.extract %twice[%i] : tensor<?xf32>
      memref.store %element, %m[%row, %i] : memref<?x?xf32>
    }
    gpu.return
  }
}

// CHECK-LABEL: @an_assertion_may_stop_the_program
// CHECK-NEXT: {leaves}
// CHECK-NEXT: affine.for
// CHECK: arith.remsi
// WHY: remark: not hoisted: 'arith.remsi' may be undefined
func.func @an_assertion_may_stop_the_program(%x: i32, %c: i1, %m: memref<i32>) {
  affine.for %i = 0 to 2 {
    memref.store %x, %m[] : memref<i32>
    arith.divsi %x, %x {leaves} : i32
    cf.assert %c, "zero"
    arith.remsi %x, %x : i32
  }
  return
}

// CHECK-LABEL: @only_the_inner_loop_is_sure
// CHECK-NEXT: scf.for
// CHECK-NEXT: {leaves}
func.func @only_the_inner_loop_is_sure(%x: i32, %m: memref<i32>) {
  scf.for %i = %x to %x step %x : i32 {
    affine.for %j = 0 to 2 {
      memref.store %x, %m[] : memref<i32>
      arith.divsi %x, %x {leaves} : i32
    }
  }
  return
}

// CHECK-LABEL: @unsigned_bounds
// CHECK: scf.for
// CHECK-NEXT: arith.divsi
func.func @unsigned_bounds(%x: i32) {
  %most = arith.constant -1 : i8
  %one = arith.constant 1 : i8
  scf.for unsigned %i = %most to %one step %one : i8 {
    arith.divsi %x, %x : i32
  }
  return
}

// A loop that never ends would keep the store from happening.
// CHECK-LABEL: @an_endless_op_passes_no_effect
// CHECK-NEXT: affine.for
// CHECK: scf.while
func.func @an_endless_op_passes_no_effect(%x: i32, %c: i1, %m: memref<i32>) {
  affine.for %i = 0 to 2 {
    memref.store %x, %m[] : memref<i32>
    scf.while : () -> () { scf.condition(%c) } do { scf.yield }
  }
  return
}

// Fewer threads may run the second trip of the first loop.
// CHECK-LABEL: @convergent
// CHECK-NEXT: scf.while
// CHECK-NEXT: gpu.subgroup_broadcast
// CHECK: {leaves}
// CHECK-NEXT: affine.for
// WHY: remark: not hoisted: 'gpu.subgroup_broadcast' needs other threads
func.func @convergent(%x: i32, %c: i1) {
  scf.while : () -> () {
    gpu.subgroup_broadcast %x, first_active_lane : i32
    scf.condition(%c)
  } do { scf.yield }
  affine.for %i = 0 to 2 {
    gpu.subgroup_broadcast %x, first_active_lane {leaves} : i32
  }
  return
}

// CHECK-LABEL: @distributed
// CHECK-NEXT: {leaves}
// CHECK-NEXT: scf.forall
// CHECK-NEXT: gpu.lane_id
func.func @distributed(%x: i32) {
  scf.forall (%i) in (2) {
    gpu.lane_id
    arith.addi %x, %x {leaves} : i32
  } {mapping = [#gpu.thread<x>]}
  return
}

// The verifier tries only the first and the last point of an indexing map.
// CHECK-LABEL: @indexing_maps
// CHECK-NEXT: linalg.generic {{.*}}{leaves}
// CHECK: scf.for
// CHECK-NEXT: linalg.generic
#all = affine_map<(d0, d1) -> (d0, d1)>
func.func @indexing_maps(%n: index, %a: tensor<5xi32>, %o: tensor<3x3xi32>) {
  scf.for %i = %n to %n step %n {
    linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 - d1)>, #all], iterator_types = ["parallel", "parallel"]}
        ins(%a : tensor<5xi32>) outs(%o : tensor<3x3xi32>) {
    ^bb0(%p: i32, %q: i32):
      linalg.yield %p : i32
    } -> tensor<3x3xi32>
    linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1 floordiv 2 + d1 ceildiv 2)>, #all],
                    iterator_types = ["parallel", "parallel"]}
        ins(%a : tensor<5xi32>) outs(%o : tensor<3x3xi32>) attrs = {leaves} {
    ^bb0(%p: i32, %q: i32):
      linalg.yield %p : i32
    } -> tensor<3x3xi32>
  }
  return
}

// CHECK-LABEL: @a_return_is_no_yield
// CHECK-NEXT: scf.for
// CHECK-NEXT: nest.if
// WHY: remark: not hoisted: 'llvm.return' passes control out
llvm.func @a_return_is_no_yield(%n: i32, %c: i1) -> i32 {
  scf.for %i = %n to %n step %n : i32 {
    nest.if %c {
      llvm.return %n : i32
    }
  }
  llvm.return %n : i32
}
