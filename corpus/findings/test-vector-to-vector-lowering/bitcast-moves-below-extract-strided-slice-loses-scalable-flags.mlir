// regionfuzz-fault: version=1
// fault: A bitcast that moves below an `extract_strided_slice` loses the scalable flags.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=1030194359
// id: "236db02799c4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-to-vector-lowering"
// pass: "test-vector-to-vector-lowering"
// pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))"
// blame: "BubbleDownBitCastForStridedSliceExtract"
// function: "BubbleDownBitCastForStridedSliceExtract::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleDownBitCastForStridedSliceExtract"
// signature.symptom: "expected result type to be _"
// signature.context: ["vector.bitcast","vector.extract_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x[1]xi16>) -> vector<3x[1]xi16> {
    %0 = vector.bitcast %arg0 : vector<4x[1]xi16> to vector<4x[1]xi16>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [3], strides = [1]} : vector<4x[1]xi16> to vector<3x[1]xi16>
    return %1 : vector<3x[1]xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
