// regionfuzz-fault: version=1
// fault: An elementwise op on a `linalg.index` and the output is not broadcast to the rank of the loops.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2671400898
// id: "6d5d056372fa"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "mlir::linalg::vectorize"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "vector result rank mismatch: _"
// signature.context: ["a structured op","arith.index_cast","linalg.index"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module {
  func.func @f0(%arg0: tensor<2x2x1xi32>, %arg1: tensor<2xi32>) -> tensor<2x2x1xi32> {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1, %cst : tensor<2xi32>, tensor<2xi32>) outs(%arg0 : tensor<2x2x1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = linalg.index 2 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.subi %out, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<2x2x1xi32>
    return %0 : tensor<2x2x1xi32>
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
