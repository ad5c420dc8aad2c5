// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<i32>) -> tensor<i32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg1 : tensor<i32>) -> tensor<i32>
    %reduced = linalg.reduce ins(%arg0 : tensor<2x2xi32>) outs(%0 : tensor<i32>) dimensions = [0, 1]  {target}
      (%in: i32, %init: i32) {
        %1 = arith.addi %in, %init : i32
        linalg.yield %1 : i32
      }
    return %reduced : tensor<i32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<2147483647> : tensor<i32>
    %0 = call @f0(%cst, %cst_0) : (tensor<2x2xi32>, tensor<i32>) -> tensor<i32>
    %extracted = tensor.extract %0[] : tensor<i32>
    vector.print %extracted : i32
    return
  }
}

// CHECK: 10
