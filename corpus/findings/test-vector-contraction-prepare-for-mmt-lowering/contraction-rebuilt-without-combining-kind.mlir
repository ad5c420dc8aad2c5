// regionfuzz-fault: version=1
// fault: A contraction is rebuilt without its combining kind.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-contraction-prepare-for-mmt-lowering seed=3721185315
// id: "9ef03f151a74"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-contraction-prepare-for-mmt-lowering"
// pass: "test-vector-contraction-prepare-for-mmt-lowering"
// pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))"
// blame: "CanonicalizeContractMatmulToMMT"
// function: "CanonicalizeContractMatmulToMMT::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterat`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterat`"
// firstDifference.actual: "3 in element 0"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CanonicalizeContractMatmulToMMT"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.contract"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: vector<2x1xi16> {regionfuzz.value = dense<0> : tensor<2x1xi16>}) -> vector<2x1xi16> {
    %cst = arith.constant dense<3> : vector<1x1xi16>
    %cst_0 = arith.constant dense<1> : vector<1x2xi16>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<mul>} %cst_0, %cst, %arg0 : vector<1x2xi16>, vector<1x1xi16> into vector<2x1xi16>
    return %0 : vector<2x1xi16>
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
