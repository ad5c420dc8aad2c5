// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4x4xi8> = dense<0>
  func.func @f0(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: i8) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_1 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg2, %arg5 = %arg1) -> (i8, i8) {
      %1:2 = scf.for %arg6 = %c0_0 to %c3 step %c1_1 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (i8, i8) {
        memref.store %arg4, %arg0[%arg3, %arg6] : memref<4x4xi8>
        scf.yield %arg8, %arg7 : i8, i8
      }
      scf.yield %1#0, %1#1 : i8, i8
    } {target}
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4xi8>
    %0 = memref.get_global @input : memref<4x4xi8>
    memref.copy %0, %alloc : memref<4x4xi8> to memref<4x4xi8>
    %c6_i8 = arith.constant 6 : i8
    %c1_i8 = arith.constant 1 : i8
    call @f0(%alloc, %c6_i8, %c1_i8) : (memref<4x4xi8>, i8, i8) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<4x4xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi8>
        vector.print %1 : i8
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 6
// CHECK: 6
// CHECK: 6
// CHECK: 0
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 6
// CHECK: 6
// CHECK: 6
// CHECK: 0
