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
