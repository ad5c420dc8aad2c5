// regionfuzz-fault: version=1
// fault: Folding an `expand_shape` into a transfer computes its indices, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=1582228691
// id: "ef7060e1b0b0"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfExpandShapeOpFolder<mlir::vector::TransferReadOp>"
// function: "mlir::memref::resolveSourceIndicesExpandShape"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfExpandShapeOpFolder"
// signature.symptom: "a pattern fails after a change"
// signature.conditions: ["a view","another access"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  func.func @f0(%arg0: memref<6xi8>, %arg1: i8, %arg2: vector<2x3x1xi1>) -> vector<2x1x3xi8> {
    %c0 = arith.constant 0 : index
    %expand_shape = memref.expand_shape %arg0 [[0, 1, 2]] output_shape [3, 2, 1] : memref<6xi8> into memref<3x2x1xi8>
    %cast = memref.cast %expand_shape : memref<3x2x1xi8> to memref<3x?x1xi8>
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_read %cast[%c0_0, %c0, %c0], %arg1, %arg2 {in_bounds = [false, true, false], permutation_map = #map} : memref<3x?x1xi8>, vector<2x1x3xi8>
    return %0 : vector<2x1x3xi8>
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
