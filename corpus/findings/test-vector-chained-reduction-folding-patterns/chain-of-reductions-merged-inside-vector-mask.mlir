// regionfuzz-fault: version=1
// fault: A chain of reductions is merged inside a `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-chained-reduction-folding-patterns seed=598785767
// id: "30d17d29a5e6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-chained-reduction-folding-patterns"
// pass: "test-vector-chained-reduction-folding-patterns"
// pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))"
// blame: "ChainedReduction"
// function: "ChainedReduction::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ChainedReduction"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: vector<1xi16>, %arg2: vector<1xi1>) -> i16 {
    %0 = vector.reduction <add>, %arg1, %arg0 : vector<1xi16> into i16
    %1 = vector.mask %arg2 { vector.reduction <add>, %arg1, %0 : vector<1xi16> into i16 } : vector<1xi1> -> i16
    return %1 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
