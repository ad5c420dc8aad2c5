// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x2x2xi8>, %arg1: i32, %arg2: tensor<1x2x2xi32>, %arg3: i32, %arg4: tensor<1x?x?xi8>) -> tensor<1x2x2xi32> {
    %0 = linalg.quantized_batch_matmul {target} ins(%arg0, %arg4, %arg1, %arg1 : tensor<1x2x2xi8>, tensor<1x?x?xi8>, i32, i32) outs(%arg2 : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    return %0 : tensor<1x2x2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.quantized_batch_matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 2 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1x2x2xi8>
    %c-2_i32 = arith.constant -2 : i32
    %cst_0 = arith.constant dense<0> : tensor<1x2x2xi32>
    %c4_i32 = arith.constant 4 : i32
    %cast = tensor.cast %cst : tensor<1x2x2xi8> to tensor<1x?x?xi8>
    %0 = call @f0(%cst, %c-2_i32, %cst_0, %c4_i32, %cast) : (tensor<1x2x2xi8>, i32, tensor<1x2x2xi32>, i32, tensor<1x?x?xi8>) -> tensor<1x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<1x2x2xi32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0, %c2 : tensor<1x2x2xi32>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<1x2x2xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shapes differ in the 'tensor.expand_shape' made from `%0 = linalg.quantized_batch_matmul ins(%arg0, %arg4, %arg1, %arg1 : tensor<1x2x2xi8>, tensor<1x?x?xi8>, i32, i32) outs(%arg2 : tensor<1x2x2xi32>) -> tensor<1x2x`
