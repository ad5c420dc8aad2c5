// regionfuzz-fault: version=1
// fault: The offset of a subview becomes an affine operand, though it is no valid one.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=779940326
// id: "4757f90b11f5"
// aliases: ["e43cb09c74c4"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-fold-memref-alias-ops"
// pass: "affine-fold-memref-alias-ops"
// pipeline: "builtin.module(affine-fold-memref-alias-ops)"
// blame: "AffineStoreOpOfSubViewOpFolder"
// function: "expandToUnderlyingIndices"
// source: "FoldMemRefAliasOps.cpp (MLIRAffineTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AffineStoreOpOfSubViewOpFolder"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: f32, %arg2: memref<2xf32, strided<[1], offset: 1>>) {
    %c1 = arith.constant 1 : index
    affine.for %arg3 = 0 to 3 {
      %0 = arith.ori %arg3, %arg0 : index
      %subview = memref.subview %arg2[%0] [2] [%c1] : memref<2xf32, strided<[1], offset: 1>> to memref<2xf32, strided<[?], offset: ?>>
      affine.store %arg1, %subview[0] : memref<2xf32, strided<[?], offset: ?>>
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

// -----
// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=3258593612
// id: "b663447eb7cd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-fold-memref-alias-ops"
// pass: "affine-fold-memref-alias-ops"
// pipeline: "builtin.module(affine-fold-memref-alias-ops)"
// blame: "AffineLoadOpOfSubViewOpFolder"
// function: "expandToUnderlyingIndices"
// source: "FoldMemRefAliasOps.cpp (MLIRAffineTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AffineLoadOpOfSubViewOpFolder"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.load","scf.for"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index) {
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg2 = %c2 to %c6 step %c2_0 {
      %subview = memref.subview %arg0[%arg2] [2] [1] : memref<2xi8> to memref<2xi8, strided<[1], offset: ?>>
      %0 = affine.load %subview[%arg1] : memref<2xi8, strided<[1], offset: ?>>
      memref.store %0, %subview[%arg1] : memref<2xi8, strided<[1], offset: ?>>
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

// -----
// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=3798903671
// id: "c0e6879eda08"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-fold-memref-alias-ops"
// pass: "affine-fold-memref-alias-ops"
// pipeline: "builtin.module(affine-fold-memref-alias-ops)"
// blame: "fold of 'affine.for'"
// function: "mlir::affine::AffineForOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.for'"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<(d0) -> (5, d0 + 4)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: memref<2x3xi32>, %arg2: i32, %arg3: index, %arg4: index, %arg5: index, %arg6: i32) {
    affine.for %arg7 = 2 to 6 {
      %0 = arith.addi %arg7, %arg4 : index
      %subview = memref.subview %arg1[%0, 2] [1, 1] [%arg5, 2] : memref<2x3xi32> to memref<1x1xi32, strided<[?, 2], offset: ?>>
      affine.store %arg2, %subview[%arg3, 0] : memref<1x1xi32, strided<[?, 2], offset: ?>>
    }
    affine.for %arg7 = 1 to -2 step 3 {
      affine.for %arg8 = 0 to min #map(%arg7) step 2 {
        affine.store %arg6, %arg0[%arg7, %arg8] : memref<2x2xi32>
      }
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
