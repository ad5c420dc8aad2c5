// regionfuzz-fault: version=1
// fault: An `expand_shape` with two dynamic sizes in one group crashes the pass.

// -----
// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=72981885
// id: "e1d8e81509fe"
// kind: "crash"
// property: "survives"
// subject: "mlir/expand-strided-metadata"
// pass: "expand-strided-metadata"
// pipeline: "builtin.module(expand-strided-metadata)"
// blame: "ReshapeFolder<mlir::memref::ExpandShapeOp, &getExpandedSizes, &getExpandedStrides>"
// function: "mlir::dispatchIndexOpFoldResult"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ReshapeFolder: mlir::dispatchIndexOpFoldResult"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::dispatchIndexOpFoldResults"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: memref<?x2xi16, strided<[?, ?], offset: ?>>) -> memref<?x?x2xi16, strided<[?, ?, ?], offset: ?>> {
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %arg1 [[0, 1], [2]] output_shape [%c1, %arg0, 2] : memref<?x2xi16, strided<[?, ?], offset: ?>> into memref<?x?x2xi16, strided<[?, ?, ?], offset: ?>>
    return %expand_shape : memref<?x?x2xi16, strided<[?, ?, ?], offset: ?>>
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
