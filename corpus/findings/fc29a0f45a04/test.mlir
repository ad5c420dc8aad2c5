// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2xi8>, %arg1: tensor<1x1x3x1xi8>) -> tensor<1x1x3x1xi8> {
    %c0 = arith.constant 0 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, %c0, 0, 0] [1, 1, 2, 1] [1, 1, 2, 1] : tensor<2xi8> into tensor<1x1x3x1xi8>
    return %inserted_slice : tensor<1x1x3x1xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %cst_0 = arith.constant dense<[[[[1], [2], [3]]]]> : tensor<1x1x3x1xi8>
    %0 = call @f0(%cst, %cst_0) : (tensor<2xi8>, tensor<1x1x3x1xi8>) -> tensor<1x1x3x1xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1x3x1xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<1x1x3x1xi8>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0, %c2 : tensor<1x1x3x1xi8>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_3 = tensor.dim %0, %c3 : tensor<1x1x3x1xi8>
          scf.for %arg3 = %c0 to %dim_3 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<1x1x3x1xi8>
            vector.print %extracted : i8
          }
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 2
// CHECK: 0
