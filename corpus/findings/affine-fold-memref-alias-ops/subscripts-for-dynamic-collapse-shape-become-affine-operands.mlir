// regionfuzz-fault: version=1
// fault: The subscripts for a dynamic `collapse_shape` become affine operands, though they are no valid ones.

// -----
// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=952011309
// id: "0a9ca3b32dab"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-fold-memref-alias-ops"
// pass: "affine-fold-memref-alias-ops"
// pipeline: "builtin.module(affine-fold-memref-alias-ops)"
// blame: "AffineLoadOpOfCollapseShapeOpFolder"
// function: "expandToUnderlyingIndices"
// source: "FoldMemRefAliasOps.cpp (MLIRAffineTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AffineLoadOpOfCollapseShapeOpFolder"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region","affine.load"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: memref<?x2xi8>, %arg2: index) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<?x2xi8> into memref<?xi8>
    %0 = scf.if %arg0 -> (i8) {
      %1 = affine.load %collapse_shape[symbol(%arg2)] : memref<?xi8>
      scf.yield %1 : i8
    } else {
      scf.yield %c-1_i8 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=2026012892
// id: "fe39db6bf8ad"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-fold-memref-alias-ops"
// pass: "affine-fold-memref-alias-ops"
// pipeline: "builtin.module(affine-fold-memref-alias-ops)"
// blame: "AffineStoreOpOfCollapseShapeOpFolder"
// function: "expandToUnderlyingIndices"
// source: "FoldMemRefAliasOps.cpp (MLIRAffineTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AffineStoreOpOfCollapseShapeOpFolder"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region","affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: memref<?x2xindex>) {
    %collapse_shape = memref.collapse_shape %arg2 [[0, 1]] : memref<?x2xindex> into memref<?xindex>
    affine.for %arg3 = 0 to #map(%arg0) {
      affine.store %arg1, %collapse_shape[%arg3] : memref<?xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
