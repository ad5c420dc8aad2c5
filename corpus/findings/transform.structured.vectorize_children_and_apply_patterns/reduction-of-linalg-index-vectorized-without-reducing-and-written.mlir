// regionfuzz-fault: version=1
// fault: A reduction of a `linalg.index` is vectorized without reducing, and is written with the wrong rank.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1098363597
// id: "c9f7c6118ec9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "mlir::linalg::vectorize"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "requires a permutation_map with result dims of the same rank as the vector type"
// signature.context: ["a structured op","arith.index_cast","linalg.index"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (0)>
module {
  func.func @f1(%arg0: tensor<2xi8>, %arg1: tensor<1xi8>, %arg2: tensor<2x2x2xi32>, %arg3: tensor<2x2x2xi8>) -> tensor<2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg3, %arg0, %arg1 : tensor<2x2x2xi8>, tensor<2xi8>, tensor<1xi8>) outs(%arg2 : tensor<2x2x2xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i32):
      %1 = linalg.index 3 : index
      %2 = arith.index_cast %1 : index to i32
      %3 = arith.minsi %out, %2 : i32
      linalg.yield %3 : i32
    } -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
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
