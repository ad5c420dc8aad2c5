// regionfuzz-fault: version=1
// fault: The bound of an unrolled `create_mask` wraps around when the offset of a part is subtracted.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=409741345
// id: "49a0e0c410c3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollCreateMaskPattern"
// function: "UnrollCreateMaskPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// firstDifference.before: "argument 0 of 'func.func'"
// firstDifference.expected: "-9223372036854775802"
// firstDifference.after: "`%1 = arith.minsi %0, %c8 : index`"
// firstDifference.actual: "0"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollCreateMaskPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.create_mask"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -9223372036854775802 : index}, %arg1: index {regionfuzz.value = 6 : index}) -> vector<16x16xi1> {
    %0 = vector.create_mask %arg0, %arg1 : vector<16x16xi1>
    return %0 : vector<16x16xi1>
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
