// regionfuzz-fault: version=1
// fault: A part of an unrolled `constant_mask` is empty in only one dimension, and does not verify.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2471196905
// id: "8cf6537c98b3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollConstantMaskPattern"
// function: "UnrollConstantMaskPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollConstantMaskPattern"
// signature.symptom: "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim"
// signature.context: ["vector.constant_mask"]
// signature.exact: true
module {
  func.func @f0() -> vector<16x16xi1> {
    %0 = vector.constant_mask [16, 8] : vector<16x16xi1>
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
