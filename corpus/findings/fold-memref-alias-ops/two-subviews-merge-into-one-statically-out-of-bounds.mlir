// regionfuzz-fault: version=1
// fault: Two subviews merge into one that is statically out of bounds.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=3607207020
// id: "a207628d8d46"
// aliases: ["4034d646d70a"]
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
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x4xi32>, %arg1: index) -> memref<1x4xi32, strided<[4, ?], offset: ?>> {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg1, %c4] [1, %c4] [1, %c1] : memref<2x4xi32> to memref<1x?xi32, strided<[4, ?], offset: ?>>
    %subview_0 = memref.subview %subview[0, %c4] [1, 4] [1, 1] : memref<1x?xi32, strided<[4, ?], offset: ?>> to memref<1x4xi32, strided<[4, ?], offset: ?>>
    return %subview_0 : memref<1x4xi32, strided<[4, ?], offset: ?>>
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
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=1615435202
// id: "715866098548"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "SubViewOfSubViewFolder"
// function: "mlir::affine::resolveIndicesIntoOpWithOffsetsAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubViewOfSubViewFolder"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<4x4xi8>, %arg1: index, %arg2: index) -> memref<4x?xi8, strided<[4, 1], offset: ?>> {
    %c4 = arith.constant 4 : index
    %subview = memref.subview %arg0[0, 0] [%c4, 4] [1, 1] : memref<4x4xi8> to memref<?x4xi8, strided<[4, 1]>>
    %subview_0 = memref.subview %subview[1, %arg1] [4, %arg2] [1, 1] : memref<?x4xi8, strided<[4, 1]>> to memref<4x?xi8, strided<[4, 1], offset: ?>>
    return %subview_0 : memref<4x?xi8, strided<[4, 1], offset: ?>>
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
