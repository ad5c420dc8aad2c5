// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i1, %arg1: i1, %arg2: index) -> i1 {
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %c14 = arith.constant 14 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %true = arith.constant true
    %0 = scf.for %arg3 = %c3 to %c14 step %c2 iter_args(%arg4 = %true) -> (i1) {
      %1 = arith.andi %arg3, %arg2 : index
      %2 = arith.addi %1, %c-3 : index
      %3 = scf.for %arg5 = %2 to %c-1 step %c2 iter_args(%arg6 = %arg0) -> (i1) {
        scf.yield %arg1 : i1
      } {target}
      scf.yield %3 : i1
    }
    return %0 : i1
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"scf.for">
      %peeled_loop, %remainder_loop = transform.loop.peel %1 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %false = arith.constant false
    %true = arith.constant true
    %c9 = arith.constant 9 : index
    %0 = call @f0(%false, %true, %c9) : (i1, i1, index) -> i1
    vector.print %0 : i1
    return
  }
}

// CHECK: 0
