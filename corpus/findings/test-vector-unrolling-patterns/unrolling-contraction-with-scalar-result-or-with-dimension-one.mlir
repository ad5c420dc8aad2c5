// regionfuzz-fault: version=1
// fault: Unrolling a contraction with a scalar result, or with a dimension that one operand alone has, goes wrong.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3147772582
// id: "82e8766e6e4a"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "UnrollContractionPattern"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern: mlir::vector::ExtractStridedSliceOp::fold"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.entry: "mlir::vector::ExtractStridedSliceOp::fold"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
module {
  func.func @f0(%arg0: vector<1x2x2xi16>) -> vector<2x2xi16> {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi16>
    %cst_0 = arith.constant dense<0> : vector<2x2xi16>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %cst_0 : vector<1x2x2xi16>, vector<2x2xi16> into vector<2x2xi16>
    return %0 : vector<2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3964566685
// id: "21b5d41f8d14"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "expected sizes dimension _ to be confined to [_)"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d3, d0, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: vector<2x2xf64>, %arg1: vector<2x2x2xf64>, %arg2: vector<2x2x2xf64>) -> vector<2x2x2xf64> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<2x2x2xf64>, vector<2x2xf64> into vector<2x2x2xf64>
    return %0 : vector<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=372693966
// id: "2bc2da6386bb"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.context: ["vector.contract"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f1(%arg0: vector<4xi8>, %arg1: i8) -> i8 {
    %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xi8>, vector<4xi8> into i8
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=913976056
// id: "a2f8281dc8b9"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-to-vector-lowering"
// signature.context: ["option unroll=true","vector.contract"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d1)>
module {
  func.func @f1(%arg0: vector<2x2xf64>, %arg1: vector<1x2x2xf64>, %arg2: vector<2x2xf64>) -> vector<2x2xf64> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg2 : vector<1x2x2xf64>, vector<2x2xf64> into vector<2x2xf64>
    return %0 : vector<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
