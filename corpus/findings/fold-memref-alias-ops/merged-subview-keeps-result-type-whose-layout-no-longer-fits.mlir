// regionfuzz-fault: version=1
// fault: A merged subview keeps a result type whose layout no longer fits.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=1415089951
// id: "586cf009415a"
// aliases: ["110732b51757"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "SubViewOfSubViewFolder"
// function: "mlir::affine::resolveIndicesIntoOpWithOffsetsAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubViewOfSubViewFolder"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi16, strided<[1], offset: ?>>) -> memref<2xi16, strided<[?], offset: ?>> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[0] [2] [1] : memref<2xi16, strided<[1], offset: ?>> to memref<2xi16, strided<[1], offset: ?>>
    %subview_0 = memref.subview %subview[%c0] [2] [%c1] : memref<2xi16, strided<[1], offset: ?>> to memref<2xi16, strided<[?], offset: ?>>
    return %subview_0 : memref<2xi16, strided<[?], offset: ?>>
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
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=2143718646
// id: "ee46c888d220"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfExpandShapeOpFolder<mlir::vector::LoadOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfExpandShapeOpFolder"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x3xf64>, %arg1: memref<6xf64>) -> (memref<1x?xf64, strided<[?, 1], offset: 5>>, vector<1x1xf64>) {
    %c3 = arith.constant 3 : index
    %idx1 = index.constant 1
    %subview = memref.subview %arg0[1, 0] [1, %c3] [1, 1] : memref<2x3xf64> to memref<1x?xf64, strided<[3, 1], offset: 3>>
    %subview_0 = memref.subview %subview[0, 2] [1, %idx1] [%idx1, 1] : memref<1x?xf64, strided<[3, 1], offset: 3>> to memref<1x?xf64, strided<[?, 1], offset: 5>>
    %expand_shape = memref.expand_shape %arg1 [[0, 1]] output_shape [3, 2] : memref<6xf64> into memref<3x2xf64>
    %0 = vector.load %expand_shape[%idx1, %idx1] : memref<3x2xf64>, vector<1x1xf64>
    return %subview_0, %0 : memref<1x?xf64, strided<[?, 1], offset: 5>>, vector<1x1xf64>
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
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=4231353373
// id: "e036fefcc0be"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=64}))"
// function: "ConvertMemRefSubview::matchAndRewrite"
// source: "EmulateNarrowType.cpp (MLIRMemRefTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "expected result type to be _ or a rank-reduced version. _, but got _"
// signature.context: ["memref.alloc"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0() -> memref<2xi8, strided<[1]>> {
    %alloc = memref.alloc() : memref<2xi8>
    %subview = memref.subview %alloc[0] [2] [1] : memref<2xi8> to memref<2xi8, strided<[1]>>
    return %subview : memref<2xi8, strided<[1]>>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=64}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
