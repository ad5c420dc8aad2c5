// regionfuzz-fault: version=1
// fault: The lowering of a masked contraction gives its parts masks of the wrong shape.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4268482099
// id: "77ca56dcc332"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_contraction: ContractionOpLowering"
// function: "ContractionOpToOuterProductOpLowering::matchAndRewriteMaskableOp"
// source: "LowerVectorContract.cpp (MLIRVectorTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ContractionOpLowering"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<2x3xi32>, %arg1: vector<2x3xi32>, %arg2: vector<2x2xi32>, %arg3: vector<3x2x2xi1>) -> vector<2x3xi32> {
    %0 = vector.mask %arg3 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg2, %arg0 : vector<2x3xi32>, vector<2x2xi32> into vector<2x3xi32> } : vector<3x2x2xi1> -> vector<2x3xi32>
    return %0 : vector<2x3xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3054133717
// id: "41216ff17078"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_contraction: ContractionOpToOuterProductOpLowering"
// function: "ContractionOpToOuterProductOpLowering::matchAndRewriteMaskableOp"
// source: "LowerVectorContract.cpp (MLIRVectorTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ContractionOpToOuterProductOpLowering"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<2x4xbf16>, %arg1: vector<2x4xf32>, %arg2: vector<4x4xbf16>, %arg3: vector<4x2x4xi1>) -> vector<2x4xf32> {
    %0 = vector.mask %arg3 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<4x4xbf16>, vector<2x4xbf16> into vector<2x4xf32> } : vector<4x2x4xi1> -> vector<2x4xf32>
    return %0 : vector<2x4xf32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=486179051
// id: "8afebc900db8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_contraction: ContractionOpLowering"
// function: "UnrolledOuterProductGenerator::outerProd"
// source: "LowerVectorContract.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.mask %cst { vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) ->`"
// firstDifference.expected: "-561045347 in element 1"
// firstDifference.after: "`%10 = vector.mask %9 { vector.outerproduct %7, %8, %6 {kind = #vector.kind<add>} : vector<2xi32>, vector<2xi32> } : vector<2x2xi1> -> vector<2x2xi32>`"
// firstDifference.actual: "127 in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ContractionOpLowering"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.contract","vector.mask"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<2x2xi32> {regionfuzz.value = dense<[[280522737, 2147483647], [2147483647, 8]]> : tensor<2x2xi32>}, %arg1: vector<2x2xi32> {regionfuzz.value = dense<[[3, 127], [-2, 128]]> : tensor<2x2xi32>}) -> vector<2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<[[[false, true], [false, false]], [[true, false], [false, false]]]> : vector<2x2x2xi1>
    %0 = vector.mask %cst { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg1 : vector<2x2xi32>, vector<2x2xi32> into vector<2x2xi32> } : vector<2x2x2xi1> -> vector<2x2xi32>
    return %0 : vector<2x2xi32>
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
