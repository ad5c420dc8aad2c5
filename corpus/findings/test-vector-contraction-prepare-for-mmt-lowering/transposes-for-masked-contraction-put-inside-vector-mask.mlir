// regionfuzz-fault: version=1
// fault: The transposes for a masked contraction are put inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-contraction-prepare-for-mmt-lowering seed=1752701252
// id: "8ec60509924f"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: vector<2x2xi16>, %arg1: vector<2x2xi32>, %arg2: vector<2x2x2xi1>) -> vector<2x2xi32> {
    %cst = arith.constant dense<0> : vector<2x2xi16>
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %cst, %arg1 : vector<2x2xi16>, vector<2x2xi16> into vector<2x2xi32> } : vector<2x2x2xi1> -> vector<2x2xi32>
    return %0 : vector<2x2xi32>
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
