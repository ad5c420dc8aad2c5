// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x?x2xi32>, %arg1: tensor<?x?x?xi32>, %arg2: tensor<?x?x2xi32>, %arg3: i32) {
    %0 = linalg.conv_3d {target} ins(%arg2, %arg1 : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [0, 0, 0, 0, 0, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<1> : tensor<1x1x2xi32>
    %cast = tensor.cast %cst : tensor<1x1x2xi32> to tensor<1x?x2xi32>
    %cst_0 = arith.constant dense<1> : tensor<1x1x1xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<1x1x1xi32> to tensor<?x?x?xi32>
    %cst_2 = arith.constant dense<0> : tensor<4x4x2xi32>
    %cast_3 = tensor.cast %cst_2 : tensor<4x4x2xi32> to tensor<?x?x2xi32>
    %c3_i32 = arith.constant 3 : i32
    call @f0(%cast, %cast_1, %cast_3, %c3_i32) : (tensor<1x?x2xi32>, tensor<?x?x?xi32>, tensor<?x?x2xi32>, i32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.conv_3d ins(%arg2, %arg1 : tensor<?x?x2xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<1x?x2xi32>) -> tensor<1x?x2xi32>`
