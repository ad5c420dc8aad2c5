// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f0(%arg0: memref<2x2xi32>) {
    affine.parallel (%arg1) = (0) to (10) step (2) {
      %alloca = memref.alloca() : memref<2x2xi32>
      memref.copy %arg0, %alloca : memref<2x2xi32> to memref<2x2xi32>
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    call @f0(%alloc) : (memref<2x2xi32>) -> ()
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

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `memref.copy %arg0, %alloca : memref<2x2xi32> to memref<2x2xi32>`
