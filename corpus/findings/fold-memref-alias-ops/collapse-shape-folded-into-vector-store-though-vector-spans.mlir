// regionfuzz-fault: version=1
// fault: A `collapse_shape` is folded into a vector store, though the vector spans the collapsed dimensions.
// upstream: 177016

// -----
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=1937766184
// id: "d8daef819caf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "StoreOpOfCollapseShapeOpFolder<mlir::vector::StoreOp>"
// function: "StoreOpOfCollapseShapeOpFolder<mlir::vector::StoreOp>::matchAndRewrite"
// source: "FoldMemRefAliasOps.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`vector.store %arg1, %collapse_shape[%c0, %idx1] : memref<2x3xi32>, vector<2x1xi32>`"
// firstDifference.expected: "0 in element 2"
// firstDifference.after: "`vector.store %arg1, %arg0[%c0, %c1, %c0] : memref<2x3x1xi32>, vector<2x1xi32>`"
// firstDifference.actual: "2 in element 2"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfCollapseShapeOpFolder"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<2x3x1xi32> {regionfuzz.value = dense<0> : tensor<2x3x1xi32>}, %arg1: vector<2x1xi32> {regionfuzz.value = dense<[[1], [2]]> : tensor<2x1xi32>}) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<2x3x1xi32> into memref<2x3xi32>
    vector.store %arg1, %collapse_shape[%c0, %idx1] : memref<2x3xi32>, vector<2x1xi32>
    return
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
