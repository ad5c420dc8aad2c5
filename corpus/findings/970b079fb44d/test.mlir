// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi32> = dense<0>
  func.func @f0(%arg0: index, %arg1: memref<4xi32>, %arg2: i32, %arg3: index, %arg4: index) -> index {
    %0:2 = affine.for %arg5 = 3 to 6 step 2 iter_args(%arg6 = %arg3, %arg7 = %arg0) -> (index, index) {
      affine.store %arg2, %arg1[%arg5 - 2] : memref<4xi32>
      affine.yield %arg4, %arg6 : index, index
    } {target}
    return %0#1 : index
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 2 : i64} : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<4xi32>
    %0 = memref.get_global @input : memref<4xi32>
    memref.copy %0, %alloc : memref<4xi32> to memref<4xi32>
    %c2_i32 = arith.constant 2 : i32
    %c0 = arith.constant 0 : index
    %1 = call @f0(%c1, %alloc, %c2_i32, %c0, %c1) : (index, memref<4xi32>, i32, index, index) -> index
    %2 = arith.index_cast %1 : index to i64
    vector.print %2 : i64
    %dim = memref.dim %alloc, %c0 : memref<4xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %3 = memref.load %alloc[%arg0] : memref<4xi32>
      vector.print %3 : i32
    }
    return
  }
}

// CHECK: 1
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 2
