// The reducer leaves the body of a named op alone. With another body, the op
// would not compute what its name says, and a sound pass could take the blame.
// An edit there shows as a new scalar argument.
// RUN: regionfuzz reduce %s --no-baseline --pass-pipeline simplify-depthwise-conv -o %t.mlir
// RUN: FileCheck %s --implicit-check-not=': f32' < %t.mlir

// CHECK: linalg.depthwise_conv_2d_nhwc_hwcm
func.func @f(%in: tensor<?x?x?x2xf32>, %filter: tensor<2x2x2x1xf32>,
             %out: tensor<2x?x2x2x?xf32>) -> tensor<2x?x2x2x?xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwcm
      ins(%in, %filter : tensor<?x?x?x2xf32>, tensor<2x2x2x1xf32>)
      outs(%out : tensor<2x?x2x2x?xf32>) -> tensor<2x?x2x2x?xf32>
  return %0 : tensor<2x?x2x2x?xf32>
}
