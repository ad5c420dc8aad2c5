// regionfuzz-fault: version=1
// fault: A result that was a valid subscript of an affine access no longer is.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops seed=232285869
// id: "d56b13b3f52b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops"
// pass: "affine-expand-index-ops"
// pipeline: "builtin.module(affine-expand-index-ops)"
// blame: "LowerDelinearizeIndexOps"
// function: "mlir::affine::lowerAffineDelinearizeIndexOp"
// source: "AffineExpandIndexOps.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LowerDelinearizeIndexOps"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region","affine.delinearize_index","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %c-1_i32 = arith.constant -1 : i32
    affine.for %arg2 = -1 to 3 step 2 {
      %0:2 = affine.delinearize_index %arg1 into (2, 2) : index, index
      affine.store %c-1_i32, %arg0[%arg1, %0#1] : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
