// regionfuzz-fault: version=1
// fault: The leading unit dimension of a masked contraction is dropped from the wrong place in its mask.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=522822963
// id: "9818b8a79369"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.cast_away_vector_leading_one_dim: CastAwayContractionLeadingOneDim"
// function: "mlir::vector::castAwayContractionLeadingOneDim"
// source: "VectorDropLeadUnitDim.cpp (MLIRVectorTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CastAwayContractionLeadingOneDim"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: vector<2x2xi16>, %arg1: vector<2x1xi16>, %arg2: vector<1x2xi16>, %arg3: vector<2x2x1xi1>) -> vector<1x2xi16> {
    %0 = vector.mask %arg3 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<2x2xi16>, vector<2x1xi16> into vector<1x2xi16> } : vector<2x2x1xi1> -> vector<1x2xi16>
    return %0 : vector<1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.cast_away_vector_leading_one_dim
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
