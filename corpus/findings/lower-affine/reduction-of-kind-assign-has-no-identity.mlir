// regionfuzz-fault: version=1
// fault: A reduction of kind `assign` has no identity.
// upstream: 185250 186189
// input: degenerate
// regressions: lower-affine-assign-reduction

// -----
// regionfuzz: version=1 subject=mlir/lower-affine seed=3107480790
// id: "9b38acd36ac4"
// aliases: ["8b052835e5fd"]
// kind: "crash"
// property: "survives"
// subject: "mlir/lower-affine"
// pass: "lower-affine"
// pipeline: "builtin.module(lower-affine)"
// blame: "AffineParallelLowering"
// function: "mlir::arith::getIdentityValue"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AffineParallelLowering: mlir::arith::getIdentityValue"
// signature.symptom: "LLVM ERROR: Failed to infer result type_:"
// signature.entry: "mlir::arith::getIdentityValue"
// signature.context: ["affine.parallel"]
// signature.exact: true
module {
  func.func @f2(%arg0: i8) -> i8 {
    %0 = affine.parallel (%arg1) = (0) to (2) reduce ("assign") -> (i8) {
      affine.yield %arg0 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
