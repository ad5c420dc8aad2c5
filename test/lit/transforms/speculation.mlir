// RUN: regionfuzz-opt %s --regionfuzz-licm | FileCheck %s

// In each function, the ops marked "safe" must leave the loop, and those marked
// "unsafe" must stay.
// CHECK-LABEL: @divisors
// CHECK-NOT: unsafe
// CHECK-COUNT-6: {safe}
// CHECK-NOT: unsafe
// CHECK: scf.for
// CHECK-NOT: {safe}
func.func @divisors(%n: index, %a: i32, %t: tensor<2xi32>) {
  %c1 = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %mixed = arith.constant dense<[-2, 2]> : tensor<2xi32>
  %threads = gpu.block_dim x
  %thread = gpu.thread_id x
  %next = arith.addi %thread, %c1 : index
  %maybePoison = arith.maxui %n, %c1 : index
  scf.for %i = %n to %n step %n {
    arith.divui %n, %thread {unsafe} : index
    arith.divui %n, %maybePoison {unsafe} : index
    llvm.srem %a, %a {unsafe} : i32
    llvm.urem %a, %a {unsafe} : i32
    spirv.SDiv %a, %a {unsafe} : i32
    tosa.intdiv %t, %t {unsafe} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    shape.div %n, %n {unsafe} : index, index -> index
    arith.divui %n, %threads {safe} : index
    arith.remsi %n, %next {safe} : index
    affine.min affine_map<(d)[s] -> (d mod s)>(%n)[%threads] {safe}
    llvm.srem %a, %three {safe} : i32
    spirv.SDiv %a, %three {safe} : i32
    tosa.intdiv %t, %mixed {safe} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  }
  return
}

// CHECK-LABEL: @counters
// CHECK-NOT: unsafe
// CHECK: {safe}
// CHECK-NEXT: scf.for
// CHECK-NEXT: {unsafe}
func.func @counters(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %fromZero = %c0 to %n step %c1 {
    scf.for %fromOne = %c1 to %n step %c1 {
      scf.for %i = %n to %n step %n {
        arith.remui %n, %fromZero {unsafe} : index
        arith.remui %n, %fromOne {safe} : index
      }
    }
  }
  return
}

// CHECK-LABEL: @views
// CHECK-NOT: unsafe
// CHECK-COUNT-5: {safe}
// CHECK-NOT: unsafe
// CHECK: scf.for
// CHECK-NOT: {safe}
func.func @views(%n: index, %plain: memref<?x?xi32>,
                 %rows: memref<2x2xi32, strided<[?, 1]>>,
                 %dense: memref<2x2xi32, strided<[2, 1]>>) {
  %c2 = arith.constant 2 : index
  %minus = arith.constant -1 : index
  scf.for %i = %n to %n step %n {
    memref.cast %rows {unsafe} : memref<2x2xi32, strided<[?, 1]>> to memref<?x?xi32>
    memref.collapse_shape %rows [[0, 1]] {unsafe} : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
    memref.reinterpret_cast %plain to offset: [0], sizes: [%c2, %c2], strides: [%n, 1] {unsafe} : memref<?x?xi32> to memref<?x?xi32>
    memref.assume_alignment %plain, 64 {unsafe} : memref<?x?xi32>
    memref.dim {unsafe} %plain, %minus : memref<?x?xi32>
    memref.cast %dense {safe} : memref<2x2xi32, strided<[2, 1]>> to memref<?x?xi32>
    memref.cast %plain {safe} : memref<?x?xi32> to memref<?x?xi32, strided<[?, 1]>>
    memref.collapse_shape %plain [[0, 1]] {safe} : memref<?x?xi32> into memref<?xi32>
    memref.reinterpret_cast %plain to offset: [0], sizes: [%c2, %c2], strides: [%c2, 1] {safe} : memref<?x?xi32> to memref<?x?xi32>
    memref.reinterpret_cast %plain to offset: [%n], sizes: [2], strides: [%n] {safe} : memref<?x?xi32> to memref<2xi32, strided<[?], offset: ?>>
  }
  return
}

// CHECK-LABEL: @tensors_and_vectors
// CHECK-NOT: unsafe
// CHECK-COUNT-5: {safe}
// CHECK-NOT: unsafe
// CHECK: scf.for
// CHECK-NOT: {safe}
func.func @tensors_and_vectors(%n: index, %x: i32, %some: tensor<?xi32>,
                               %four: tensor<4xi32>, %v: vector<4xi32>) {
  %c2 = arith.constant 2 : index
  scf.for %i = %n to %n step %n {
    tensor.insert_slice %some into %four[0] [%c2] [1] {unsafe} : tensor<?xi32> into tensor<4xi32>
    tensor.empty(%n) {unsafe} : tensor<?xi32>
    tensor.bitcast %some {unsafe} : tensor<?xi32> to tensor<4xf32>
    linalg.copy {unsafe} ins(%some : tensor<?xi32>) outs(%four : tensor<4xi32>) -> tensor<4xi32>
    vector.extract %v[%n] {unsafe} : i32 from vector<4xi32>
    vector.transfer_read %four[%c2], %x {in_bounds = [true], unsafe} : tensor<4xi32>, vector<4xi32>
    tensor.empty(%c2) {safe} : tensor<?xi32>
    linalg.fill {safe} ins(%x : i32) outs(%some : tensor<?xi32>) -> tensor<?xi32>
    linalg.copy {safe} ins(%four : tensor<4xi32>) outs(%four : tensor<4xi32>) -> tensor<4xi32>
    vector.extract %v[1] {safe} : i32 from vector<4xi32>
    vector.transfer_read %four[%c2], %x {safe} : tensor<4xi32>, vector<4xi32>
  }
  return
}

// A pad claims to be pure whatever its region holds.
// CHECK-LABEL: @inside_a_pure_op
// CHECK-NOT: unsafe
// CHECK: {safe}
// CHECK-NOT: unsafe
// CHECK: scf.for
// CHECK-NOT: {safe}
func.func @inside_a_pure_op(%n: index, %x: i32, %t: tensor<2xi32>,
                            %cell: memref<i32>, %again: i1) {
  scf.for %i = %n to %n step %n {
    tensor.pad %t low[0] high[1] {
    ^bb0(%j: index):
      %read = memref.load %cell[] : memref<i32>
      tensor.yield %read : i32
    } {unsafe} : tensor<2xi32> to tensor<3xi32>
    tensor.pad %t low[0] high[1] {
    ^bb0(%j: index):
      scf.while : () -> () {
        scf.condition(%again)
      } do {
        scf.yield
      }
      tensor.yield %x : i32
    } {unsafe} : tensor<2xi32> to tensor<3xi32>
    tensor.pad %t low[0] high[1] {
    ^bb0(%j: index):
      tensor.yield %x : i32
    } {safe} : tensor<2xi32> to tensor<3xi32>
  }
  return
}

// The counter is not negative, but a value that the loop carries may be.
// CHECK-LABEL: @carried_size
// CHECK: scf.for
// CHECK-NEXT: {safe}
// CHECK-NEXT: scf.for
// CHECK-NEXT: {unsafe}
func.func @carried_size(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 iter_args(%size = %n) -> index {
    scf.for %j = %n to %n step %n {
      tensor.empty(%size) {unsafe} : tensor<?xi32>
      tensor.empty(%i) {safe} : tensor<?xi32>
    }
    scf.yield %size : index
  }
  return
}

// CHECK-LABEL: @step_of_zero
// CHECK-NOT: unsafe
// CHECK: {safe}
// CHECK: affine.for
// CHECK: {unsafe}
func.func @step_of_zero(%n: index) {
  affine.for %i = 0 to %n {
    affine.parallel (%j) = (0) to (2) step (0) {
    } {unsafe}
    affine.parallel (%j) = (0) to (2) step (2) {
    } {safe}
  }
  return
}
