// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8, %arg1: tensor<?x2xi8>, %arg2: index) -> tensor<6x3xi8> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg1 low[%arg2, %c1] high[0, %c0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : i8
    } : tensor<?x2xi8> to tensor<6x3xi8>
    return %padded : tensor<6x3xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_padding} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c1_i8 = arith.constant 1 : i8
    %cst = arith.constant dense<0> : tensor<2x2xi8>
    %cast = tensor.cast %cst : tensor<2x2xi8> to tensor<?x2xi8>
    %c4 = arith.constant 4 : index
    %0 = call @f0(%c1_i8, %cast, %c4) : (i8, tensor<?x2xi8>, index) -> tensor<6x3xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<6x3xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<6x3xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<6x3xi8>
        vector.print %extracted : i8
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: access out of bounds in the 'vector.transfer_write' made from `%padded = tensor.pad %arg1 low[%arg2, %c1] high[0, %c0] {...} : tensor<?x2xi8> to tensor<6x3xi8>`
