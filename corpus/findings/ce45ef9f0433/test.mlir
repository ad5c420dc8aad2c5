// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-vector-mask --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2xi8>, %arg1: tensor<2xi8>, %arg2: vector<2xi1>) -> vector<2xi8> {
    %c0 = arith.constant 0 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = vector.transfer_write %arg0, %arg1[%c0] : vector<2xi8>, tensor<2xi8>
    %1 = vector.mask %arg2 { vector.transfer_read %0[%c0], %c1_i8 : tensor<2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
    return %1 : vector<2xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.from_elements %c0_i8, %c0_i8 : vector<2xi8>
    %cst = arith.constant dense<0> : tensor<2xi8>
    %false = arith.constant false
    %1 = vector.from_elements %false, %false : vector<2xi1>
    %2 = call @f0(%0, %cst, %1) : (vector<2xi8>, tensor<2xi8>, vector<2xi1>) -> vector<2xi8>
    %3 = vector.extract %2[0] : i8 from vector<2xi8>
    vector.print %3 : i8
    %4 = vector.extract %2[1] : i8 from vector<2xi8>
    vector.print %4 : i8
    return
  }
}

// CHECK: 1
// CHECK: 1
