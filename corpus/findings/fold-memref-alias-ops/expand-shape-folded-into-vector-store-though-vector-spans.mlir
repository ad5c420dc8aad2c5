// regionfuzz-fault: version=1
// fault: An `expand_shape` is folded into a vector store, though the vector spans the expanded dimensions.
// upstream: 177016

// -----
// regionfuzz: version=1 subject=pipeline seed=878771163
// id: "c77a8df512b0"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>"
// function: "StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>::matchAndRewrite"
// source: "FoldMemRefAliasOps.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`vector.store %arg1, %expand_shape[%c0, %c0, %c1] : memref<2x4x4xi32>, vector<2x2xi32>`"
// firstDifference.expected: "3 in element 5"
// firstDifference.after: "`vector.store %arg1, %arg0[%c0, %c1] : memref<2x16xi32>, vector<2x2xi32>`"
// firstDifference.actual: "0 in element 5"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfExpandShapeOpFolder"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a view","another access"]
module {
  func.func @f1(%arg0: memref<2x16xi32> {regionfuzz.value = dense<0> : tensor<2x16xi32>}, %arg1: vector<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [2, 4, 4] : memref<2x16xi32> into memref<2x4x4xi32>
    vector.store %arg1, %expand_shape[%c0, %c0, %c1] : memref<2x4x4xi32>, vector<2x2xi32>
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

// -----
// regionfuzz: version=1 subject=pipeline seed=3566892418
// id: "efa44ba6d701"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>"
// function: "StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>::matchAndRewrite"
// source: "FoldMemRefAliasOps.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`vector.store %arg1, %expand_shape[%c0, %c0, %c0] : memref<2x4x3xi32>, vector<3x3xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`vector.store %arg1, %arg0[%c0, %c0] : memref<2x12xi32>, vector<3x3xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfExpandShapeOpFolder"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<2x12xi32> {regionfuzz.value = dense<0> : tensor<2x12xi32>}, %arg1: vector<3x3xi32> {regionfuzz.value = dense<0> : tensor<3x3xi32>}) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [2, 4, 3] : memref<2x12xi32> into memref<2x4x3xi32>
    vector.store %arg1, %expand_shape[%c0, %c0, %c0] : memref<2x4x3xi32>, vector<3x3xi32>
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

// -----
// regionfuzz: version=1 subject=pipeline seed=2886188600
// id: "8bfb1cfb857d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfExpandShapeOpFolder"
// signature.symptom: "destination memref has lower rank than the result vector"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<8xf32>, %arg1: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
    %0 = vector.load %expand_shape[%c0, %c0] : memref<2x4xf32>, vector<1x4xf32>
    %expand_shape_0 = memref.expand_shape %arg1 [[0, 1]] output_shape [1, 2] : memref<2xf32> into memref<1x2xf32>
    vector.store %0, %expand_shape_0[%c0, %c0] : memref<1x2xf32>, vector<1x4xf32>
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

// -----
// regionfuzz: version=1 subject=pipeline seed=429820027
// id: "8fcb4ad0149e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "StoreOpOfExpandShapeOpFolder<mlir::vector::StoreOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfExpandShapeOpFolder"
// signature.symptom: "source memref has lower rank than the vector to store"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2xf32>, %arg1: vector<1x2xf32>) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [1, 2] : memref<2xf32> into memref<1x2xf32>
    vector.store %arg1, %expand_shape[%c0, %c0] : memref<1x2xf32>, vector<1x2xf32>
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

// -----
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=3902912274
// id: "486a0c62ce85"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "StoreOpOfSubViewOpFolder<mlir::vector::TransferWriteOp>"
// function: "mlir::affine::resolveIndicesIntoOpWithOffsetsAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "StoreOpOfSubViewOpFolder"
// signature.symptom: "source memref has lower rank than the vector to store"
// signature.context: ["vector.mask"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xi32>, %arg1: memref<8xi32>, %arg2: memref<2x5xi32>, %arg3: vector<4xi32>, %arg4: vector<4xi1>) {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [4, 2] : memref<8xi32> into memref<4x2xi32>
    vector.store %arg0, %expand_shape[%c0, %c0] : memref<4x2xi32>, vector<2x2xi32>
    %subview = memref.subview %arg2[0, 1] [2, 4] [1, 1] : memref<2x5xi32> to memref<2x4xi32, strided<[5, 1], offset: 1>>
    vector.mask %arg4 { vector.transfer_write %arg3, %subview[%c0, %c0] : vector<4xi32>, memref<2x4xi32, strided<[5, 1], offset: 1>> } : vector<4xi1>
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
