// regionfuzz-fault: version=1
// fault: The range of a carried counter grows by one for ever.
// regressions: int-range-ratchets-on-loop-counter

// -----
// regionfuzz: version=1 subject=mlir/arith-unsigned-when-equivalent seed=3115632038
// id: "12134670bd2d"
// aliases: ["b9a6b3fb092b"]
// kind: "hang"
// property: "terminates"
// subject: "mlir/arith-unsigned-when-equivalent"
// pass: "arith-unsigned-when-equivalent"
// pipeline: "builtin.module(arith-unsigned-when-equivalent)"
// blame: "mlir::DataFlowSolver::initializeAndRun"
// function: "mlir::DataFlowSolver::initializeAndRun"
// source: "DataFlowFramework.cpp (MLIRAnalysis)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::DataFlowSolver::initializeAndRun"
// signature.context: ["scf.for","scf.while"]
// signature.conditions: ["a block argument that is yielded"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i1) {
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = scf.while (%arg2 = %c5_i32) : (i32) -> i32 {
      scf.condition(%arg1) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      %1 = arith.subi %arg2, %c2_i32 : i32
      %2 = scf.for %arg3 = %arg0 to %c4_i32 step %c4_i32 iter_args(%arg4 = %1) -> (i32)  : i32 {
        scf.yield %arg4 : i32
      }
      scf.yield %2 : i32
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
