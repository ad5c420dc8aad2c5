// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<5xindex> = dense<0>
  func.func @f2(%arg0: index, %arg1: memref<?xindex>) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    scf.for %arg2 = %idx0 to %arg0 step %idx1 {
      %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%idx1, 2] : memref<?xindex> into memref<?x2xindex>
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<5xindex>
    %0 = memref.get_global @input : memref<5xindex>
    memref.copy %0, %alloc : memref<5xindex> to memref<5xindex>
    %cast = memref.cast %alloc : memref<5xindex> to memref<?xindex>
    call @f2(%c0, %cast) : (index, memref<?xindex>) -> ()
    %dim = memref.dim %cast, %c0 : memref<?xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %cast[%arg0] : memref<?xindex>
      %2 = arith.index_cast %1 : index to i64
      vector.print %2 : i64
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// It takes runtime verification to see the harm.
// The fault: shapes differ in `%expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [%idx1, 2] : memref<?xindex> into memref<?x2xindex>`
