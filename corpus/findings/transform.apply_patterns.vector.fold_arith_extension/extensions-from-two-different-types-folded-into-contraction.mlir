// regionfuzz-fault: version=1
// fault: Extensions from two different types are folded into a contraction.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1871002697
// id: "cb3590bf0a6f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.fold_arith_extension: FoldArithExtIntoContractionOp<mlir::arith::ExtSIOp>"
// function: "FoldArithExtIntoContractionOp<mlir::arith::ExtSIOp>::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldArithExtIntoContractionOp"
// signature.symptom: "failed to verify that lhs and rhs have same element type"
// signature.context: ["arith.extsi","vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2xi64>, %arg1: vector<2xi8>) -> vector<2xi64> {
    %cst = arith.constant dense<3> : vector<2x2xi32>
    %0 = arith.extsi %arg1 : vector<2xi8> to vector<2xi64>
    %1 = arith.extsi %cst : vector<2x2xi32> to vector<2x2xi64>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %0, %1, %arg0 : vector<2xi64>, vector<2x2xi64> into vector<2xi64>
    return %2 : vector<2xi64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.fold_arith_extension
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
