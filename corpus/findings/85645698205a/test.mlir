// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<5xi32> = dense<0>
  func.func @f0(%arg0: f32, %arg1: memref<5xi32>, %arg2: i32, %arg3: f32) -> f32 {
    %0:2 = affine.for %arg4 = 0 to 4 iter_args(%arg5 = %arg0, %arg6 = %arg0) -> (f32, f32) {
      affine.store %arg2, %arg1[%arg4] : memref<5xi32>
      affine.yield %arg5, %arg3 : f32, f32
    } {target}
    return %0#0 : f32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %0 {factor = 3 : i64} : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant 4.000000e+00 : f32
    %alloc = memref.alloc() : memref<5xi32>
    %0 = memref.get_global @input : memref<5xi32>
    memref.copy %0, %alloc : memref<5xi32> to memref<5xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %1 = call @f0(%cst, %alloc, %c0_i32, %cst_0) : (f32, memref<5xi32>, i32, f32) -> f32
    vector.print %1 : f32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<5xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<5xi32>
      vector.print %2 : i32
    }
    return
  }
}

// CHECK: 4
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
