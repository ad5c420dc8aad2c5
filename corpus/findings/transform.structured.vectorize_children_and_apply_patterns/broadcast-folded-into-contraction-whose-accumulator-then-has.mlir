// regionfuzz-fault: version=1
// fault: A broadcast is folded into a contraction whose accumulator then has the wrong shape.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3702306731
// id: "0c7acb4b8bd7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: CombineContractBroadcastMask"
// function: "CombineContractBroadcastMask::matchAndRewriteMaskableOp"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CombineContractBroadcastMask"
// signature.symptom: "invalid accumulator/result vector shape"
// signature.context: ["a structured op","arith.addf","arith.mulf"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<2x2x1xf64>) -> tensor<f64> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2x1xf64>) dimensions = [2]
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f64>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%broadcasted, %cst : tensor<2x2x1xf64>, tensor<2x2x1xf64>) outs(%cst_0 : tensor<f64>) {
    ^bb0(%in: f64, %in_1: f64, %out: f64):
      %1 = arith.mulf %in, %in_1 : f64
      %2 = arith.addf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<f64>
    return %0 : tensor<f64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
