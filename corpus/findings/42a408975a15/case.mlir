// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2875115259
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1x3x2x1xbf16> {regionfuzz.value = dense<[[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00]]]]> : tensor<1x3x2x1xbf16>}, %arg1: tensor<2x1x1x1xbf16> {regionfuzz.value = dense<[[[[1.000000e+00]]], [[[2.000000e+00]]]]> : tensor<2x1x1x1xbf16>}, %arg2: tensor<1x2x2x1x1xf32> {regionfuzz.value = dense<[[[[[1.000000e+00]], [[2.000000e+00]]], [[[3.000000e+00]], [[4.000000e+00]]]]]> : tensor<1x2x2x1x1xf32>}, %arg3: f32 {regionfuzz.value = 2.250000e+00 : f32}) {
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg4, %arg5) = (%idx0, %idx0) to (%c2, %c2) step (%c1, %c1) {
      %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x3x2x1xbf16>, tensor<2x1x1x1xbf16>) outs(%arg2 : tensor<1x2x2x1x1xf32>) -> tensor<1x2x2x1x1xf32>
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
