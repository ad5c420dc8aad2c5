// regionfuzz-fault: version=1
// fault: Partial sums start from +0, which turns a sum of -0 into +0.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=641466017
// id: "88bc3f5ff043"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 3 of 'func.func'"
// firstDifference.expected: "-0"
// firstDifference.after: "argument 1 of 'linalg.reduce'"
// firstDifference.actual: "0"
// ops: 10
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<2x1x3xf32> {regionfuzz.value = dense<[[[0x7F800000, 1.000000e+00, 0xFF800000]], [[0.000000e+00, -0.000000e+00, 1.750000e+00]]]> : tensor<2x1x3xf32>}, %arg1: tensor<2x1x1xf32> {regionfuzz.value = dense<[[[1.000000e+00]], [[0x7FC00000]]]> : tensor<2x1x1xf32>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[-0.000000e+00, 0.000000e+00], [0xFFF0000000000000, -0.000000e+00]], [[3.500000e+00, -1.000000e+00], [2.500000e-01, 0x7FF0000000000000]]]> : tensor<2x2x2xf64>}, %arg3: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> tensor<2x2x2xf64> attributes {regionfuzz.environment = 21 : i64} {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x1x3xf32>, tensor<2x1x1xf32>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_1d_ncw_fcw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 2, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2788599141
// id: "687e934c744a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.matmul'"
// firstDifference.expected: "-0"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 11
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<1x2xf32> {regionfuzz.value = dense<-0.000000e+00> : tensor<1x2xf32>}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<-0.000000e+00> : tensor<2x2xf32>}, %arg2: tensor<2x1xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>}) -> tensor<2x2xf32> {
    %0 = linalg.matmul {regionfuzz.target} ins(%arg2, %arg0 : tensor<2x1xf32>, tensor<1x2xf32>) outs(%arg1 : tensor<2x2xf32>) -> tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=582770762
// id: "bc1603da948e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.depthwise_conv_1d_ncw_cw'"
// firstDifference.expected: "-0"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 13
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution","linalg.negf"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: tensor<1x2x2xf32> {regionfuzz.value = dense<[[[0.000000e+00, -0.0587927178], [-1.500000e+00, 7.500000e-01]]]> : tensor<1x2x2xf32>}, %arg1: tensor<2x1xf32> {regionfuzz.value = dense<[[5.500000e+00], [2.250000e+00]]> : tensor<2x1xf32>}, %arg2: tensor<1x2x2xf32> {regionfuzz.value = dense<[[[5.500000e+00, -2.11826897], [7.500000e-01, 0x7FC00000]]]> : tensor<1x2x2xf32>}) -> tensor<1x2x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.negf ins(%arg0 : tensor<1x2x2xf32>) outs(%arg2 : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    %1 = linalg.depthwise_conv_1d_ncw_cw {dilations = dense<1> : tensor<1xi64>, regionfuzz.target, strides = dense<1> : tensor<1xi64>} ins(%0, %arg1 : tensor<1x2x2xf32>, tensor<2x1xf32>) outs(%0 : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
    return %1 : tensor<1x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_1d_ncw_cw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=663931777
// id: "ec201143b786"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.depthwise_conv_2d_nhwc_hwc'"
// firstDifference.expected: "-0"
// firstDifference.after: "argument 2 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 12
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0(%arg0: tensor<1x2x1x2xf64> {regionfuzz.value = dense<-0.000000e+00> : tensor<1x2x1x2xf64>}, %arg1: tensor<1x2x2x2xf64> {regionfuzz.value = dense<[[[[0.000000e+00, 3.500000e+00], [0.000000e+00, 3.500000e+00]], [[-5.000000e-01, 2.500000e+00], [-1.250000e+00, 2.000000e+00]]]]> : tensor<1x2x2x2xf64>}) -> tensor<1x2x1x2xf64> {
    %cst = arith.constant dense<[[[-1.000000e+00, 9.000000e+00]]]> : tensor<1x1x2xf64>
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg1, %cst : tensor<1x2x2x2xf64>, tensor<1x1x2xf64>) outs(%arg0 : tensor<1x2x1x2xf64>) -> tensor<1x2x1x2xf64>
    return %0 : tensor<1x2x1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 0, 1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3056004046
// id: "063779aceeef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_for"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 1 of 'linalg.depthwise_conv_2d_nhwc_hwcm'"
// firstDifference.expected: "-0"
// firstDifference.after: "argument 1 of 'linalg.reduce'"
// firstDifference.actual: "0.5"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_for"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<2x3x4x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]], [[[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]]]]> : tensor<2x3x4x2xf32>}, %arg1: tensor<1x1x2x2xf32> {regionfuzz.value = dense<[[[[-1.500000e+00, 9.76881778E+11], [-1.500000e+00, -0.000000e+00]]]]> : tensor<1x1x2x2xf32>}, %arg2: tensor<2x2x4x2x2xf32> {regionfuzz.value = dense<[[[[[5.000000e-01, 1.500000e+00], [-7.500000e-01, 2.500000e+00]], [[-0.000000e+00, 4.500000e+00], [-2.44777775E+28, 5.000000e-01]], [[0x7FC00000, 0xFF800000], [0.000000e+00, 0.000000e+00]], [[73.414238, -889.389404], [1.000000e+00, -7.500000e-01]]], [[[-0.458007813, 0x7FC00000], [-1.000000e+00, -3.01613426]], [[-2.000000e+00, 2.500000e-01], [-4.51136065, 7.475000e+01]], [[-12.21875, 0x7FC00000], [-1.250000e+00, 5.250000e+00]], [[-21.324007, -1.000000e+00], [-0.672011435, 1.17549435E-38]]]], [[[[-0.000000e+00, 0x7FEC49B7], [2.250000e+00, 2.250000e+00]], [[0.000000e+00, -1.60730392E-21], [0.000000e+00, 1.250000e+00]], [[-0.000000e+00, 0.000000e+00], [-1.500000e+00, -1.250000e+00]], [[-7.234375, 5.000000e-01], [0.151855469, -0.000000e+00]]], [[[1.250000e+00, 2.500000e+00], [3.500000e+00, 1.000000e-01]], [[0x7FC00000, 0.000000e+00], [0.000000e+00, 4.500000e+00]], [[4.250000e+00, -1.73828125], [0xFFFFFFFF, 256.000031]], [[0.000000e+00, 0.177654177], [-5.000000e-01, -1.46090298E+36]]]]]> : tensor<2x2x4x2x2xf32>}) -> tensor<2x2x4x2x2xf32> {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, regionfuzz.target, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x4x2xf32>, tensor<1x1x2x2xf32>) outs(%arg2 : tensor<2x2x4x2x2xf32>) -> tensor<2x2x4x2x2xf32>
    return %0 : tensor<2x2x4x2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.depthwise_conv_2d_nhwc_hwcm"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 0, 0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
