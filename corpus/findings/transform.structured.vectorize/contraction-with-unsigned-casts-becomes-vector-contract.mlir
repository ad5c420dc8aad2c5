// regionfuzz-fault: version=1
// fault: A contraction with unsigned casts becomes a `vector.contract`, which extends with signs.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2621386390
// id: "4dd791861420"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize"
// function: "createWriteOrMaskedWrite"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2, d1)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0)>] {cast = `"
// firstDifference.expected: "8967762385 in element 1"
// firstDifference.after: "`%4 = vector.transfer_write %3, %cst_0[%c0_5] {in_bounds = [true]} : vector<2xi64>, tensor<2xi64>`"
// firstDifference.actual: "377827793 in element 1"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2x1xi32> {regionfuzz.value = dense<[[[2], [1]], [[377827795], [-1]]]> : tensor<2x2x1xi32>}) -> tensor<2xi64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<[[1, 2]]> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi64>
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>, regionfuzz.target} ins(%arg0, %cst : tensor<2x2x1xi32>, tensor<1x2xi32>) outs(%cst_0 : tensor<2xi64>) -> tensor<2xi64>
    return %0 : tensor<2xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.contract"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.structured.vectorize %0 {create_named_contraction} : !transform.any_op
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
