// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x3x2x1xbf16>, %arg1: tensor<2x1x1x1xbf16>, %arg2: tensor<1x2x2x1x1xf32>, %arg3: f32) {
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg4, %arg5) = (%idx0, %idx0) to (%c2, %c2) step (%c1, %c1) {
      %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x3x2x1xbf16>, tensor<2x1x1x1xbf16>) outs(%arg2 : tensor<1x2x2x1x1xf32>) -> tensor<1x2x2x1x1xf32>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00]]]]> : tensor<1x3x2x1xbf16>
    %cst_0 = arith.constant dense<[[[[1.000000e+00]]], [[[2.000000e+00]]]]> : tensor<2x1x1x1xbf16>
    %cst_1 = arith.constant dense<[[[[[1.000000e+00]], [[2.000000e+00]]], [[[3.000000e+00]], [[4.000000e+00]]]]]> : tensor<1x2x2x1x1xf32>
    %cst_2 = arith.constant 2.250000e+00 : f32
    call @f0(%cst, %cst_0, %cst_1, %cst_2) : (tensor<1x3x2x1xbf16>, tensor<2x1x1x1xbf16>, tensor<1x2x2x1x1xf32>, f32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x3x2x1xbf16>, tens`
