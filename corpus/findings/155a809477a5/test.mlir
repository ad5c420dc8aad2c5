// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f0(%arg0: memref<2xindex>, %arg1: index) {
    %c-1317624576693539401 = arith.constant -1317624576693539401 : index
    %c5113435562119037309 = arith.constant 5113435562119037309 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c-1317624576693539401 to %c5113435562119037309 step %c5270498306774157604 {
      memref.store %arg1, %arg0[%c0] : memref<2xindex>
    } {target}
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    %c-2 = arith.constant -2 : index
    call @f0(%alloc, %c-2) : (memref<2xindex>, index) -> ()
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

// CHECK: -2
// CHECK: 0
