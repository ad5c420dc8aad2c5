// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f1(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c0_i32, %arg3 = %arg0) -> (i32, i32) {
      %1:2 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i32, i32) {
        scf.yield %arg3, %arg5 : i32, i32
      }
      scf.yield %1#0, %1#1 : i32, i32
    } {target}
    return %0#0 : i32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.loop.coalesce %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c2_i32 = arith.constant 2 : i32
    %0 = call @f1(%c2_i32) : (i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 2
