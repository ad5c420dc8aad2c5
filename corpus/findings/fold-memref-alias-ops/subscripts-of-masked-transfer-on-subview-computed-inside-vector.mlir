// regionfuzz-fault: version=1
// fault: The subscripts of a masked transfer on a subview are computed inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=2657790041
// id: "205d900598c5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// blame: "LoadOpOfSubViewOpFolder<mlir::vector::TransferReadOp>"
// function: "mlir::affine::resolveIndicesIntoOpWithOffsetsAndStrides"
// source: "ViewLikeInterfaceUtils.cpp (MLIRAffineUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadOpOfSubViewOpFolder"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: f32, %arg1: memref<2x6xf32>, %arg2: vector<2xi1>, %arg3: index) -> vector<2xf32> {
    %subview = memref.subview %arg1[0, 2] [2, 2] [1, 1] : memref<2x6xf32> to memref<2x2xf32, strided<[6, 1], offset: 2>>
    %c1 = arith.constant 1 : index
    %0 = vector.mask %arg2 { vector.transfer_read %subview[%c1, %arg3], %arg0 {in_bounds = [true], permutation_map = #map} : memref<2x2xf32, strided<[6, 1], offset: 2>>, vector<2xf32> } : vector<2xi1> -> vector<2xf32>
    return %0 : vector<2xf32>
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
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=2011673083
// id: "0b6807be27c0"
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
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2x10xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>, %arg3: index, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %subview = memref.subview %arg0[0, 0, 2] [%arg4, %c2, %c8] [1, 1, 1] : memref<2x2x10xi32> to memref<?x?x?xi32, strided<[20, 10, 1], offset: 2>>
    vector.mask %arg2 { vector.transfer_write %arg1, %subview[%arg3, %c0, %arg3] {in_bounds = [true]} : vector<2xi32>, memref<?x?x?xi32, strided<[20, 10, 1], offset: 2>> } : vector<2xi1>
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
