// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#set = affine_set<(d0) : (-d0 >= 0)>
module {
  memref.global "private" constant @input : memref<4x4xi8> = dense<0>
  func.func @f0(%arg0: i8, %arg1: memref<4x4xi8>, %arg2: i8) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg0) -> (i8) {
        %1 = affine.if #set(%arg4) -> i8 {
          affine.yield %arg2 : i8
        } else {
          affine.yield %arg5 : i8
        }
        affine.store %1, %arg1[%arg3, %arg4] : memref<4x4xi8>
        affine.yield %1 : i8
      }
    } {target}
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c4_i8 = arith.constant 4 : i8
    %alloc = memref.alloc() : memref<4x4xi8>
    %0 = memref.get_global @input : memref<4x4xi8>
    memref.copy %0, %alloc : memref<4x4xi8> to memref<4x4xi8>
    %c-1_i8 = arith.constant -1 : i8
    call @f0(%c4_i8, %alloc, %c-1_i8) : (i8, memref<4x4xi8>, i8) -> ()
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

// CHECK: -1
// CHECK: -1
// CHECK: -1
// CHECK: 0
// CHECK: -1
// CHECK: -1
// CHECK: -1
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
