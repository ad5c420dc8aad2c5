// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f0(%arg0: memref<2xindex>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %c11 = arith.constant 11 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c3 step %c1 iter_args(%arg2 = %c11) -> (index) {
      %1 = scf.for %arg3 = %arg2 to %c6 step %c2 iter_args(%arg4 = %arg2) -> (index) {
        scf.yield %c1_1 : index
      } {target}
      %2 = memref.load %arg0[%c1] : memref<2xindex>
      %3 = arith.addi %2, %1 : index
      memref.store %3, %arg0[%c1] : memref<2xindex>
      scf.yield %c1_0 : index
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 {peel_front = true} : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    call @f0(%alloc) : (memref<2xindex>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xindex>
      %2 = arith.index_cast %1 : index to i64
      vector.print %2 : i64
    }
    return
  }
}

// CHECK: 0
// CHECK: 13
