// regionfuzz-fault: version=1
// fault: The counter of an affine loop is used as a symbol in the offset of a subview.

// -----
// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=2905243195
// id: "d5526f1f38e9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/expand-strided-metadata"
// pass: "expand-strided-metadata"
// pipeline: "builtin.module(expand-strided-metadata)"
// blame: "ExtractStridedMetadataOpSubviewFolder"
// function: "ExtractStridedMetadataOpSubviewFolder::matchAndRewrite"
// source: "ExpandStridedMetadata.cpp (MLIRMemRefTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ExtractStridedMetadataOpSubviewFolder"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<8x8xi8>, %arg1: index, %arg2: index) {
    %c1_i8 = arith.constant 1 : i8
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    affine.for %arg3 = 0 to 1 {
      %subview = memref.subview %arg0[2, %arg3] [2, 2] [1, 2] : memref<8x8xi8> to memref<2x2xi8, strided<[8, 2], offset: ?>>
      %subview_0 = memref.subview %subview[0, 0] [%c5, %c2] [1, 1] : memref<2x2xi8, strided<[8, 2], offset: ?>> to memref<?x?xi8, strided<[8, 2], offset: ?>>
      %subview_1 = memref.subview %subview_0[%arg2, 0] [2, 2] [1, 1] : memref<?x?xi8, strided<[8, 2], offset: ?>> to memref<2x2xi8, strided<[8, 2], offset: ?>>
      affine.store %c1_i8, %subview_1[%arg1, 0] : memref<2x2xi8, strided<[8, 2], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
