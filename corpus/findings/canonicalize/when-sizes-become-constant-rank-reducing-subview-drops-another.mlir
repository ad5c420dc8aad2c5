// regionfuzz-fault: version=1
// fault: When its sizes become constant, a rank-reducing subview drops another dimension too.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4220634369
// id: "99099974c321"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "affine map num results must equal memref rank"
// signature.context: ["affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: i8, %arg3: index, %arg4: index) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg3, %arg4] [1, %c1] [1, %c1_0] : memref<2x2xi8> to memref<?xi8, strided<[?], offset: ?>>
    affine.store %arg2, %subview[0] : memref<?xi8, strided<[?], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1868939105
// id: "5bf9928a4194"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "store index operand count not equal to memref rank"
// signature.context: ["memref.store"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1xf32>, %arg1: index, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg1, %arg2] [%c1, 1] [%c1_0, 2] : memref<2x1xf32> to memref<?xf32, strided<[?], offset: ?>>
    %c0 = arith.constant 0 : index
    %cst = arith.constant 3.000000e+00 : f32
    memref.store %cst, %subview[%c0] : memref<?xf32, strided<[?], offset: ?>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
