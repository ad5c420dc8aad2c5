// regionfuzz-fault: version=1
// fault: Range analysis reads a bound that an `affine.for` cannot give.
// regressions: int-range-affine-loop-without-constant-bound

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=479861608
// id: "ba572d38ce1a"
// aliases: ["58395649cc78"]
// kind: "crash"
// property: "survives"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments"
// function: "mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments"
// source: "IntegerRangeAnalysis.cpp (MLIRAnalysis)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::DataFlowSolver::initializeAndRun"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = %arg0 to 4 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-unsigned-when-equivalent seed=4077635731
// id: "b759889e8fbe"
// kind: "crash"
// property: "survives"
// subject: "mlir/arith-unsigned-when-equivalent"
// pass: "arith-unsigned-when-equivalent"
// pipeline: "builtin.module(arith-unsigned-when-equivalent)"
// blame: "mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments"
// source: "IntegerRangeAnalysis.cpp (MLIRAnalysis)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::dataflow::IntegerRangeAnalysis::visitNonControlFlowArguments"
// signature.symptom: "Aborted"
// signature.entry: "mlir::DataFlowSolver::initializeAndRun"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = #map(%arg0) to 2 {
    }
    return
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
