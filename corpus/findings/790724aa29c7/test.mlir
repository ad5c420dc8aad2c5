// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f6(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x1xi8>, %arg2: tensor<1x2x1xf32>) -> tensor<1x2x1xf32> {
    %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>, target} ins(%arg0, %arg1 : tensor<1x2x2xi8>, tensor<1x2x1xi8>) outs(%arg2 : tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    return %0 : tensor<1x2x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.transpose_matmul %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[-2, -1], [26, 7]]]> : tensor<1x2x2xi8>
    %cst_0 = arith.constant dense<[[[9], [4]]]> : tensor<1x2x1xi8>
    %cst_1 = arith.constant dense<[[[4.000000e+00], [2.500000e+00]]]> : tensor<1x2x1xf32>
    %0 = call @f6(%cst, %cst_0, %cst_1) : (tensor<1x2x2xi8>, tensor<1x2x1xi8>, tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x2x1xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x2x1xf32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<1x2x1xf32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<1x2x1xf32>
          vector.print %extracted : f32
        }
      }
    }
    return
  }
}

// CHECK: 3310
// CHECK: 264.5
