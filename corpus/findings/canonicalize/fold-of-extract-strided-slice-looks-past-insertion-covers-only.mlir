// regionfuzz-fault: version=1
// fault: The fold of an `extract_strided_slice` looks past an insertion that covers only its end.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/memref-expand seed=1591473491
// id: "bc4ec62d225f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-expand"
// pass: "memref-expand"
// pipeline: "builtin.module(memref-expand)"
// blame: "region simplification"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [3], strides = [1]} : vector<4xf64> to vector<3xf64>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<[2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<3xf64>`"
// firstDifference.actual: "3 in element 1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.extract_strided_slice","vector.insert_strided_slice"]
module {
  func.func @f0(%arg0: vector<4xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>}) -> vector<3xf64> {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<4xf64>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0], strides = [1]} : vector<4xf64> into vector<4xf64>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<2xf64>
    %1 = vector.insert_strided_slice %cst_0, %0 {offsets = [2], strides = [1]} : vector<2xf64> into vector<4xf64>
    %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [3], strides = [1]} : vector<4xf64> to vector<3xf64>
    return %2 : vector<3xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2384501910
// id: "217335f850b7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%2 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [\"paralle`"
// firstDifference.expected: "-11 in element 0"
// firstDifference.after: "`%14 = vector.insert_strided_slice %12, %13 {offsets = [2], strides = [1]} : vector<2xi8> into vector<4xi8>`"
// firstDifference.actual: "35 in element 0"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.contract","vector.insert_strided_slice"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<4xi8> {regionfuzz.value = dense<[-128, 4, 127, 8]> : tensor<4xi8>}, %arg1: vector<2xi8> {regionfuzz.value = dense<[-128, 5]> : tensor<2xi8>}, %arg2: vector<2xi8> {regionfuzz.value = dense<[51, -2]> : tensor<2xi8>}, %arg3: vector<4x4xi8> {regionfuzz.value = dense<[[127, 127, 24, 27], [-2, 127, -128, -68], [-128, -128, 127, 0], [-122, -120, 17, 0]]> : tensor<4x4xi8>}) -> vector<4xi8> attributes {regionfuzz.environment = 1 : i64} {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0], strides = [1]} : vector<2xi8> into vector<4xi8>
    %1 = vector.insert_strided_slice %arg2, %0 {offsets = [1], strides = [1]} : vector<2xi8> into vector<4xi8>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %1, %arg3, %0 : vector<4xi8>, vector<4x4xi8> into vector<4xi8>
    return %2 : vector<4xi8>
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
