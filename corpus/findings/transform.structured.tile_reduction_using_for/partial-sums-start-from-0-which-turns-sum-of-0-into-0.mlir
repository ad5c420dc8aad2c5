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
