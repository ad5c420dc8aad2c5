// regionfuzz-fault: version=1
// fault: The operands of a masked contraction are swapped, and its mask is not transposed.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-contraction-prepare-for-mmt-lowering seed=1203846134
// id: "9ecd13d01c77"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-contraction-prepare-for-mmt-lowering"
// pass: "test-vector-contraction-prepare-for-mmt-lowering"
// pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))"
// blame: "CanonicalizeContractMatmulToMMT"
// function: "CanonicalizeContractMatmulToMMT::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CanonicalizeContractMatmulToMMT"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<1x1xf64>, %arg1: vector<2x1xf64>) -> vector<2x1xf64> {
    %cst = arith.constant dense<false> : vector<1x2x1xi1>
    %0 = vector.mask %cst { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg1 : vector<1x1xf64>, vector<2x1xf64> into vector<2x1xf64> } : vector<1x2x1xi1> -> vector<2x1xf64>
    return %0 : vector<2x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
