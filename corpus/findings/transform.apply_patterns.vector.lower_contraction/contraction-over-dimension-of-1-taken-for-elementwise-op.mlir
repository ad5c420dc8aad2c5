// regionfuzz-fault: version=1
// fault: A contraction over a dimension of `[1]` is taken for an elementwise op.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4204167879
// id: "a4633a045c29"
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
// signature.symptom: "dimension mismatch _"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
module {
  func.func @f0(%arg0: vector<2x2xf32>, %arg1: vector<[1]xf32>, %arg2: vector<2x2x[1]xf32>) -> vector<2x2xf32> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel", "parallel"], kind = #vector.kind<add>} %arg2, %arg1, %arg0 : vector<2x2x[1]xf32>, vector<[1]xf32> into vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
