// regionfuzz-fault: version=1
// fault: A contraction whose result keeps its reduction dimension verifies, and is lowered to ones that do not.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1413533722
// id: "bfc5538b73da"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_contraction: ContractionOpLowering"
// function: "reshapeLoad"
// source: "LowerVectorContract.cpp (MLIRVectorTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ContractionOpLowering"
// signature.symptom: "invalid accumulator/result vector shape"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: vector<1xi8>, %arg1: vector<2x1xi8>) -> vector<2x1xi8> {
    %cst = arith.constant dense<0> : vector<2x1xi8>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst, %arg0, %arg1 : vector<2x1xi8>, vector<1xi8> into vector<2x1xi8>
    return %0 : vector<2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_contraction
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2897835954
// id: "288c53437eaa"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_contraction: ContractionOpLowering"
// function: "ContractOpToElementwise::matchAndRewriteMaskableOp"
// source: "LowerVectorContract.cpp (MLIRVectorTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ContractionOpLowering"
// signature.symptom: "duplicate position index: _"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<[1]x2xf64>, %arg1: vector<[1]xf64>) -> vector<[1]xf64> {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "parallel"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<[1]x2xf64>, vector<[1]x2xf64> into vector<[1]xf64>
    return %0 : vector<[1]xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_contraction lowering_strategy = parallelarith
      } : !transform.any_op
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
