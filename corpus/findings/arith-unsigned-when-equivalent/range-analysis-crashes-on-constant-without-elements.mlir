// regionfuzz-fault: version=1
// fault: Range analysis crashes on a constant without elements.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/arith-unsigned-when-equivalent seed=1207410536
// id: "1daedf586c1e"
// kind: "crash"
// property: "survives"
// subject: "mlir/arith-unsigned-when-equivalent"
// pass: "arith-unsigned-when-equivalent"
// pipeline: "builtin.module(arith-unsigned-when-equivalent)"
// blame: "mlir::arith::ConstantOp::inferResultRanges"
// source: "InferIntRangeInterfaceImpls.cpp (MLIRArithDialect)"
// ops: 3
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::arith::ConstantOp::inferResultRanges"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::DataFlowSolver::initializeAndRun"
// signature.exact: true
module {
  func.func @f0() -> tensor<2x2x0xi32> {
    %cst = arith.constant dense<> : tensor<2x2x0xi32>
    return %cst : tensor<2x2x0xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-unsigned-when-equivalent)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
