// regionfuzz-fault: version=1
// fault: A reduction that adds a value from outside its body adds it once, and not in each iteration.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1252992976
// id: "77dd89a49608"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "mlir::linalg::vectorize"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> ()>], itera`"
// firstDifference.expected: "16"
// firstDifference.after: "`%5 = vector.transfer_write %4, %cst[] : vector<i32>, tensor<i32>`"
// firstDifference.actual: "2"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 2 : i32}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}) -> tensor<i32> {
    %cst = arith.constant dense<0> : tensor<2x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%arg1, %cst : tensor<2x2x2xi32>, tensor<2x2x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %1 = arith.addi %out, %arg0 : i32
      linalg.yield %1 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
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
