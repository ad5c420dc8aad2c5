// regionfuzz-fault: version=1
// fault: Folding `addui_extended` of poison crashes.
// upstream: 181534 183596
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1339917561
// id: "29df34c98d86"
// aliases: ["84cb2b804adb"]
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::arith::AddUIExtendedOp::fold"
// function: "mlir::arith::AddUIExtendedOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 5
// unusual: "it has a poison constant"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::arith::AddUIExtendedOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::arith::AddUIExtendedOp::fold"
// signature.context: ["arith.addui_extended","ub.poison"]
// signature.exact: true
module {
  func.func @f2() -> i32 {
    %0 = ub.poison : i32
    %c2_i32 = arith.constant 2 : i32
    %sum, %overflow = arith.addui_extended %c2_i32, %0 : i32, i1
    return %sum : i32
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
