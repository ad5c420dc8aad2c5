// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    affine.for %arg2 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
    } {target}
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    %c-1 = arith.constant -1 : index
    call @f0(%alloc, %c-1) : (memref<2x2xi32>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi32>
        vector.print %1 : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>`
