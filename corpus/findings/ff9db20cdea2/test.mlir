// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<3x3x2xi8>, %arg1: tensor<2xi8>, %arg2: tensor<3x1x2xi8>) -> tensor<3x1x2xi8> {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<2> : tensor<1xi64>, target, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<3x3x2xi8>, tensor<2xi8>) outs(%arg2 : tensor<3x1x2xi8>) -> tensor<3x1x2xi8>
    return %0 : tensor<3x1x2xi8>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_nwc_min_unsigned"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1, -122], [6, 127], [-127, 126]], [[4, 4], [96, 9], [-1, 9]], [[-128, 5], [5, 127], [-128, -103]]]> : tensor<3x3x2xi8>
    %cst_0 = arith.constant dense<[-128, 1]> : tensor<2xi8>
    %cst_1 = arith.constant dense<[[[122, 127]], [[-127, 7]], [[97, 12]]]> : tensor<3x1x2xi8>
    %0 = call @f0(%cst, %cst_0, %cst_1) : (tensor<3x3x2xi8>, tensor<2xi8>, tensor<3x1x2xi8>) -> tensor<3x1x2xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<3x1x2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<3x1x2xi8>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<3x1x2xi8>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<3x1x2xi8>
          vector.print %extracted : i8
        }
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 126
// CHECK: 4
// CHECK: 4
// CHECK: 97
// CHECK: 5
