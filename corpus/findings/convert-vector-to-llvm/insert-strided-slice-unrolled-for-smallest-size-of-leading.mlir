// regionfuzz-fault: version=1
// fault: An `insert_strided_slice` is unrolled for the smallest size of a leading scalable dimension.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=464360586
// id: "22094dc5a4fc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "ConvertSameRankInsertStridedSliceIntoShuffle"
// function: "ConvertSameRankInsertStridedSliceIntoShuffle::matchAndRewrite"
// source: "VectorInsertExtractStridedSliceRewritePatterns.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<[2]x2x1xi8> into vector<[2]x2x2xi8>`"
// firstDifference.expected: "4 in element 9"
// firstDifference.after: "`%19 = vector.insert %18, %9 [1] : vector<2x2xi8> into vector<[2]x2x2xi8>`"
// firstDifference.actual: "-61 in element 9"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ConvertSameRankInsertStridedSliceIntoShuffle"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.insert_strided_slice"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<[2]x2x2xi8> {regionfuzz.value = dense<[[[2, -128], [-122, 127]], [[28, 52], [-128, -122]], [[5, -61], [-128, 4]], [[-128, 127], [-28, 4]], [[0, -26], [3, 83]], [[4, 31], [127, 3]], [[4, 8], [6, 4]], [[-128, 127], [127, 1]]]> : tensor<8x2x2xi8>}) -> vector<[2]x2x2xi8> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %cst = arith.constant dense<4> : vector<[2]x2x1xi8>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<[2]x2x1xi8> into vector<[2]x2x2xi8>
    return %0 : vector<[2]x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
