// regionfuzz-fault: version=1
// fault: An `expand_shape` is folded into a vector load, though the vector spans the expanded dimensions.
// upstream: 177016

// -----
// regionfuzz: version=1 subject=pipeline seed=1592273890
// id: "44045d52ae70"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfExpandShapeOpFolder<mlir::vector::LoadOp>"
// function: "LoadOpOfExpandShapeOpFolder<mlir::vector::LoadOp>::matchAndRewrite"
// source: "FoldMemRefAliasOps.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = vector.load %expand_shape[%c0, %c0_0, %c0_1] : memref<3x2x3xf32>, vector<2x2xf32>`"
// firstDifference.expected: "4 in element 2"
// firstDifference.after: "`%0 = vector.load %arg0[%c0, %c0] : memref<3x6xf32>, vector<2x2xf32>`"
// firstDifference.actual: "7 in element 2"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfExpandShapeOpFolder"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a view","another access"]
module {
  func.func @f2(%arg0: memref<3x6xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01]]> : tensor<3x6xf32>}) -> vector<2x2xf32> {
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [3, 2, 3] : memref<3x6xf32> into memref<3x2x3xf32>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %0 = vector.load %expand_shape[%c0, %c0_0, %c0_1] : memref<3x2x3xf32>, vector<2x2xf32>
    return %0 : vector<2x2xf32>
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
// regionfuzz: version=1 subject=pipeline seed=1731594337
// id: "054c3c4b9adb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfExpandShapeOpFolder<mlir::vector::LoadOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfExpandShapeOpFolder"
// signature.symptom: "destination memref has lower rank than the result vector"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<40xi8>) -> vector<2x4xi8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [10, 4] : memref<40xi8> into memref<10x4xi8>
    %0 = vector.load %expand_shape[%c2, %c0] : memref<10x4xi8>, vector<2x4xi8>
    return %0 : vector<2x4xi8>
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
// regionfuzz: version=1 subject=pipeline seed=1390297143
// id: "bb3109fc0d57"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfExpandShapeOpFolder<mlir::vector::LoadOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfExpandShapeOpFolder"
// signature.symptom: "source memref has lower rank than the vector to store"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: vector<2x3xf64>, %arg1: memref<6xf64>) -> vector<2x2xf64> {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [2, 3] : memref<6xf64> into memref<2x3xf64>
    vector.store %arg0, %expand_shape[%c0, %c0] : memref<2x3xf64>, vector<2x3xf64>
    %expand_shape_0 = memref.expand_shape %arg1 [[0, 1]] output_shape [3, 2] : memref<6xf64> into memref<3x2xf64>
    %0 = vector.load %expand_shape_0[%c0, %c0] : memref<3x2xf64>, vector<2x2xf64>
    return %0 : vector<2x2xf64>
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
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=808581333
// id: "a34b38e5761d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfSubViewOpFolder<mlir::vector::TransferReadOp>"
// function: "mlir::affine::resolveIndicesIntoOpWithOffsetsAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfSubViewOpFolder"
// signature.symptom: "destination memref has lower rank than the result vector"
// signature.context: ["vector.mask"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<6xi32>, %arg1: memref<2xi32>, %arg2: memref<2xi32>, %arg3: vector<2xi1>) -> vector<1x2xi32> {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [3, 2] : memref<6xi32> into memref<3x2xi32>
    %0 = vector.load %expand_shape[%c0, %c0] : memref<3x2xi32>, vector<1x2xi32>
    %subview = memref.subview %arg1[0] [2] [1] : memref<2xi32> to memref<2xi32, strided<[1]>>
    %c-1_i32 = arith.constant -1 : i32
    %1 = vector.mask %arg3 { vector.transfer_read %subview[%c0], %c-1_i32 : memref<2xi32, strided<[1]>>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    vector.transfer_write %1, %arg2[%c0] : vector<2xi32>, memref<2xi32>
    return %0 : vector<1x2xi32>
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
