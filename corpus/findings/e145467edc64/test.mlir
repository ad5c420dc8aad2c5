// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: tensor<2x2x2x2xi8>, %arg2: i32, %arg3: tensor<2x2x1x1xi32>, %arg4: i32) -> tensor<2x2x1x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    %1 = linalg.conv_2d_nchw_fchw_q {dilations = dense<1> : tensor<2xi64>, target, strides = dense<2> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<2x2x2x2xi8>, tensor<2x2x2x2xi8>, i32, i32) outs(%0 : tensor<2x2x1x1xi32>) -> tensor<2x2x1x1xi32>
    return %1 : tensor<2x2x1x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw_q"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x2x2xi8>
    %c1_i32 = arith.constant 1 : i32
    %cst_0 = arith.constant dense<0> : tensor<2x2x1x1xi32>
    %0 = call @f0(%cst, %cst, %c1_i32, %cst_0, %c1_i32) : (tensor<2x2x2x2xi8>, tensor<2x2x2x2xi8>, i32, tensor<2x2x1x1xi32>, i32) -> tensor<2x2x1x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x1x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<2x2x1x1xi32>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_2 = tensor.dim %0, %c2 : tensor<2x2x1x1xi32>
        scf.for %arg2 = %c0 to %dim_2 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_3 = tensor.dim %0, %c3 : tensor<2x2x1x1xi32>
          scf.for %arg3 = %c0 to %dim_3 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<2x2x1x1xi32>
            vector.print %extracted : i32
          }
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
