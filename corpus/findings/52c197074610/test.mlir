// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c1 = arith.constant 1 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-9223372036854775807 to %c1 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    } {target}
    return %0 : i32
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.promote_if_one_iteration %0 : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = call @f0(%c1_i32, %c-1_i32) : (i32, i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: -1
