// regionfuzz-fault: version=1
// fault: A `collapse_shape` is folded into a vector load, though the vector spans the collapsed dimensions.
// upstream: 177016

// -----
// regionfuzz: version=1 subject=pipeline seed=3446736532
// id: "fd10b50ea274"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfCollapseShapeOpFolder<mlir::vector::LoadOp>"
// function: "LoadOpOfCollapseShapeOpFolder<mlir::vector::LoadOp>::matchAndRewrite"
// source: "FoldMemRefAliasOps.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = vector.load %collapse_shape[%c1, %c0] : memref<4x4xi32>, vector<2x2xi32>`"
// firstDifference.expected: "9 in element 2"
// firstDifference.after: "`%0 = vector.load %arg0[%c1, %c0, %c0] : memref<4x2x2xi32>, vector<2x2xi32>`"
// firstDifference.actual: "7 in element 2"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfCollapseShapeOpFolder"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<4x2x2xi32> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[9, 10], [11, 12]], [[13, 14], [15, 16]]]> : tensor<4x2x2xi32>}) -> vector<2x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<4x2x2xi32> into memref<4x4xi32>
    %0 = vector.load %collapse_shape[%c1, %c0] : memref<4x4xi32>, vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
