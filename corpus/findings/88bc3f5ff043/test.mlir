// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1x1xf32>, %arg2: tensor<2x2x2xf64>, %arg3: f64) -> tensor<2x2x2xf64> {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, target, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x1x3xf32>, tensor<2x1x1xf32>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d_ncw_fcw"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00]], [[4.000000e+00, 5.000000e+00, 6.000000e+00]]]> : tensor<2x1x3xf32>
    %cst_0 = arith.constant dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf32>
    %cst_1 = arith.constant dense<[[[0x7FF0000000000000, 1.000000e+00], [-5.000000e-01, -1.000000e-30]], [[-0.000000e+00, 0x7FF8000000000000], [1.000000e+00, 4.500000e+00]]]> : tensor<2x2x2xf64>
    %cst_2 = arith.constant -0.000000e+00 : f64
    %0 = call @f0(%cst, %cst_0, %cst_1, %cst_2) : (tensor<2x1x3xf32>, tensor<2x1x1xf32>, tensor<2x2x2xf64>, f64) -> tensor<2x2x2xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<2x2x2xf64>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<2x2x2xf64>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x2x2xf64>
          vector.print %extracted : f64
        }
      }
    }
    return
  }
}

// CHECK: inf
// CHECK: 1
// CHECK: -0.5
// CHECK: -1e-30
// CHECK: -0
// CHECK: {{-?nan}}
// CHECK: 1
// CHECK: 4.5

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 4 of result 0 is 0, not -0
