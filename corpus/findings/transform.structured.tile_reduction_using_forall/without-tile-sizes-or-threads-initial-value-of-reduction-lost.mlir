// regionfuzz-fault: version=1
// fault: Without tile sizes or threads, the initial value of the reduction is lost.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1455196196
// id: "9eb3eb3fc0d7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.matmul'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 2 of 'linalg.matmul'"
// firstDifference.actual: "0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
module {
  func.func @f0(%arg0: tensor<2x1xf64> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>}, %arg1: tensor<2x1xf64> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>}) -> tensor<2x1xf64> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf64>
    %0 = linalg.matmul {regionfuzz.target} ins(%arg0, %cst : tensor<2x1xf64>, tensor<1x1xf64>) outs(%arg1 : tensor<2x1xf64>) -> tensor<2x1xf64>
    return %0 : tensor<2x1xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3771063202
// id: "181ca5215d34"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.tile_reduction_using_forall"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 2 of 'linalg.pooling_ncw_sum'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 2 of 'linalg.pooling_ncw_sum'"
// firstDifference.actual: "0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.tile_reduction_using_forall"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution"]
module {
  func.func @f0(%arg0: tensor<2x2x4xf64> {regionfuzz.value = dense<-0.000000e+00> : tensor<2x2x4xf64>}, %arg1: tensor<1xf64> {regionfuzz.value = dense<-0.000000e+00> : tensor<1xf64>}, %arg2: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> {
    %0 = linalg.pooling_ncw_sum {dilations = dense<2> : tensor<1xi64>, regionfuzz.target, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x2x4xf64>, tensor<1xf64>) outs(%arg2 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pooling_ncw_sum"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
