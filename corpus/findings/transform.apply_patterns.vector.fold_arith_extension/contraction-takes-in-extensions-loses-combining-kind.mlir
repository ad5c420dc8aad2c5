// regionfuzz-fault: version=1
// fault: A contraction that takes in extensions loses its combining kind.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1454718478
// id: "4a411938870c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.fold_arith_extension: FoldArithExtIntoContractionOp<mlir::arith::ExtFOp>"
// function: "FoldArithExtIntoContractionOp<mlir::arith::ExtFOp>::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%2 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [\"reduction\"], kind = #vect`"
// firstDifference.expected: "about 0"
// firstDifference.after: "`%0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [\"reduction\"], kind = #vect`"
// firstDifference.actual: "1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldArithExtIntoContractionOp"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extf","vector.contract"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg1: vector<1xf32> {regionfuzz.value = dense<4.000000e+00> : tensor<1xf32>}) -> f64 {
    %cst = arith.constant dense<0.000000e+00> : vector<1xf32>
    %0 = arith.extf %arg1 : vector<1xf32> to vector<1xf64>
    %1 = arith.extf %cst fastmath<reassoc,nnan,ninf,arcp,contract,afn> : vector<1xf32> to vector<1xf64>
    %2 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<mul>} %0, %1, %arg0 : vector<1xf64>, vector<1xf64> into f64
    return %2 : f64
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2130107976
// id: "df2f5382e261"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.fold_arith_extension: FoldArithExtIntoContractionOp<mlir::arith::ExtSIOp>"
// function: "FoldArithExtIntoContractionOp<mlir::arith::ExtSIOp>::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%2 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], it`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], it`"
// firstDifference.actual: "256 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldArithExtIntoContractionOp"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","vector.contract"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: vector<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg1: vector<2x1x1xi8> {regionfuzz.value = dense<0> : tensor<2x1x1xi8>}, %arg2: vector<2x1xi32> {regionfuzz.value = dense<[[256], [257]]> : tensor<2x1xi32>}) -> vector<2x1xi32> {
    %0 = arith.extsi %arg0 : vector<2x1xi8> to vector<2x1xi32>
    %1 = arith.extsi %arg1 : vector<2x1x1xi8> to vector<2x1x1xi32>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<mul>} %0, %1, %arg2 : vector<2x1xi32>, vector<2x1x1xi32> into vector<2x1xi32>
    return %2 : vector<2x1xi32>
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
