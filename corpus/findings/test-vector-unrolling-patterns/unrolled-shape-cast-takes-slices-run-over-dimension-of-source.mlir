// regionfuzz-fault: version=1
// fault: An unrolled `shape_cast` takes slices that run over a dimension of its source.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=907975180
// id: "09c0c7ff6c31"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollShapeCastPattern"
// function: "UnrollShapeCastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollShapeCastPattern"
// signature.symptom: "expected sum_ dimension _ to be confined to [_)"
// signature.context: ["vector.shape_cast"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<2x6x2xi32>) -> vector<6x4xi32> {
    %0 = vector.shape_cast %arg0 : vector<2x6x2xi32> to vector<6x4xi32>
    return %0 : vector<6x4xi32>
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
