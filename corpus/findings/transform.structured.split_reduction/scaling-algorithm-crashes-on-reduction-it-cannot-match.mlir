// regionfuzz-fault: version=1
// fault: The scaling algorithm crashes on a reduction that it cannot match.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2375078103
// id: "254f434e8e76"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.split_reduction: mlir::linalg::splitReductionByScaling"
// function: "mlir::linalg::splitReductionByScaling"
// source: "SplitReduction.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.split_reduction"
// signature.code: "mlir::linalg::splitReductionByScaling"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xf64>, %arg1: tensor<2x2x2x1x1xf64>, %arg2: tensor<2x2x2x2x2xf64>, %arg3: f64) -> tensor<2x2x2x2x2xf64> {
    %0 = linalg.conv_2d_ngchw_gfchw {dilations = dense<2> : tensor<2xi64>, regionfuzz.target, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x2x2x2x2xf64>, tensor<2x2x2x1x1xf64>) outs(%arg2 : tensor<2x2x2x2x2xf64>) -> tensor<2x2x2x2x2xf64>
    return %0 : tensor<2x2x2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_ngchw_gfchw"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {insert_split_dimension = 1 : i64, split_factor = 2 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
