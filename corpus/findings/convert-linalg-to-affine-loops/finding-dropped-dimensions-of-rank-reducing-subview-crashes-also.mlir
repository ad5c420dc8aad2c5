// regionfuzz-fault: version=1
// fault: Finding the dropped dimensions of a rank-reducing subview crashes. Also in `expand-strided-metadata`.

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-affine-loops seed=4282324236
// id: "f87e69b2c3d8"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-linalg-to-affine-loops"
// pass: "convert-linalg-to-affine-loops"
// pipeline: "builtin.module(convert-linalg-to-affine-loops)"
// blame: "LinalgRewritePattern<mlir::affine::AffineForOp>"
// function: "mlir::memref::SubViewOp::getDroppedDims"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LinalgRewritePattern: mlir::memref::SubViewOp::getDroppedDims"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::LinalgOp::createLoopRanges"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<?x1x2xi8, strided<[?, ?, ?], offset: ?>>, %arg3: memref<2x2x?x1xi8>, %arg4: index) {
    %subview = memref.subview %arg3[%arg4, %arg4, %arg4, 0] [1, 2, 1, %arg1] [1, 1, 2, 2] : memref<2x2x?x1xi8> to memref<2x1x?xi8, strided<[?, 2, 2], offset: ?>>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%subview, %arg2 : memref<2x1x?xi8, strided<[?, 2, 2], offset: ?>>, memref<?x1x2xi8, strided<[?, ?, ?], offset: ?>>) outs(%subview : memref<2x1x?xi8, strided<[?, 2, 2], offset: ?>>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg0 : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=616756948
// id: "e53c74e342d4"
// kind: "crash"
// property: "survives"
// subject: "mlir/expand-strided-metadata"
// pass: "expand-strided-metadata"
// pipeline: "builtin.module(expand-strided-metadata)"
// blame: "SubviewFolder"
// function: "mlir::memref::SubViewOp::getDroppedDims"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubviewFolder: mlir::memref::SubViewOp::getDroppedDims"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::memref::SubViewOp::getDroppedDims"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<3x2x3xi32>) -> memref<1x1xi32, strided<[6, 6], offset: ?>> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg0[%c2, %c0, 2] [1, 1, 1] [1, 2, 1] : memref<3x2x3xi32> to memref<1x1xi32, strided<[6, 6], offset: ?>>
    return %subview : memref<1x1xi32, strided<[6, 6], offset: ?>>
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

// -----
// regionfuzz: version=1 subject=mlir/expand-strided-metadata seed=2202794697
// id: "2f5a534a1f72"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/expand-strided-metadata"
// pass: "expand-strided-metadata"
// pipeline: "builtin.module(expand-strided-metadata)"
// blame: "SubviewFolder"
// function: "resolveSubviewStridedMetadata"
// source: "ExpandStridedMetadata.cpp (MLIRMemRefTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubviewFolder"
// signature.symptom: "expected result type with size = _ instead of _ in dim = _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2x2x2xi32, strided<[?, ?, ?, ?], offset: ?>>, %arg1: index) -> memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>> {
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[0, %c1, %arg1, 1] [1, 2, 1, 1] [1, 1, 1, 3] : memref<2x2x2x2xi32, strided<[?, ?, ?, ?], offset: ?>> to memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
    return %subview : memref<1x2x1xi32, strided<[?, ?, ?], offset: ?>>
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
