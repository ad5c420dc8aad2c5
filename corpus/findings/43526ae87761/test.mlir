// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: tensor<?xi16>, %arg2: tensor<?xi16>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg3 = %c0 to %arg0 step %c1 {
      %0 = arith.addi %arg2, %arg1 : tensor<?xi16>
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c-2 = arith.constant -2 : index
    %cst = arith.constant dense<0> : tensor<16xi16>
    %cast = tensor.cast %cst : tensor<16xi16> to tensor<?xi16>
    %cst_0 = arith.constant dense<0> : tensor<6xi16>
    %cast_1 = tensor.cast %cst_0 : tensor<6xi16> to tensor<?xi16>
    call @f0(%c-2, %cast, %cast_1) : (index, tensor<?xi16>, tensor<?xi16>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: shapes differ in `%0 = arith.addi %arg2, %arg1 : tensor<?xi16>`
