// regionfuzz-fault: version=1
// fault: The step of `scf.parallel` folds to a constant that is not positive, which then fails to verify.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/async-parallel-for seed=2381165623
// id: "9112699f2459"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/async-parallel-for"
// pass: "async-parallel-for"
// pipeline: "builtin.module(async-parallel-for)"
// blame: "fold of 'arith.andi'"
// function: "mlir::arith::AndIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.andi'"
// signature.symptom: "constant step operand must be positive"
// signature.context: ["arith.andi","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.andi %c0, %c1 : index
    %1 = scf.parallel (%arg4) = (%arg1) to (%arg1) step (%0) init (%arg0) -> index {
      scf.reduce(%arg3 : index) {
      ^bb0(%arg5: index, %arg6: index):
        scf.reduce.return %arg2 : index
      }
    }
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(async-parallel-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
