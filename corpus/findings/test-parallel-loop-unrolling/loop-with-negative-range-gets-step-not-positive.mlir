// regionfuzz-fault: version=1
// fault: A loop with a negative range gets a step that is not positive.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=3566892418
// id: "e50875d0fc0e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=3})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "constant step operand must be positive"
// signature.context: ["scf.parallel"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c-8 = arith.constant -8 : index
    scf.parallel (%arg1) = (%c0) to (%c-8) step (%arg0) {
      %c0_0 = arith.constant 0 : index
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
