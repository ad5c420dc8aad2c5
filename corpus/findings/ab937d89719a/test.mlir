// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @input : memref<5x5xi8> = dense<0>
  func.func @f0(%arg0: memref<5x5xi8>, %arg1: i8, %arg2: index) {
    %c3_i8 = arith.constant 3 : i8
    affine.for %arg3 = 0 to 4 {
      %0 = affine.for %arg4 = 0 to #map(%arg2) iter_args(%arg5 = %arg1) -> (i8) {
        %1 = arith.shli %arg5, %c3_i8 : i8
        affine.store %1, %arg0[%arg3, 1] : memref<5x5xi8>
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
    %alloc = memref.alloc() : memref<5x5xi8>
    %0 = memref.get_global @input : memref<5x5xi8>
    memref.copy %0, %alloc : memref<5x5xi8> to memref<5x5xi8>
    %c1_i8 = arith.constant 1 : i8
    %c5 = arith.constant 5 : index
    call @f0(%alloc, %c1_i8, %c5) : (memref<5x5xi8>, i8, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5x5xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<5x5xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<5x5xi8>
        vector.print %1 : i8
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
