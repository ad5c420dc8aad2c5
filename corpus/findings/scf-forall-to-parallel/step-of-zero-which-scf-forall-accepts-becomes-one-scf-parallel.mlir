// regionfuzz-fault: version=1
// fault: A step of zero, which `scf.forall` accepts, becomes one that `scf.parallel` refuses.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/scf-forall-to-parallel seed=2051411512
// id: "683467636b70"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/scf-forall-to-parallel"
// pass: "scf-forall-to-parallel"
// pipeline: "builtin.module(scf-forall-to-parallel)"
// function: "mlir::scf::forallToParallelLoop"
// source: "ForallToParallel.cpp (MLIRSCFTransforms)"
// ops: 4
// unusual: "it has a loop with a step of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-forall-to-parallel"
// signature.symptom: "constant step operand must be positive"
// signature.context: ["scf.forall"]
// signature.exact: true
module {
  func.func @f2(%arg0: index) {
    scf.forall (%arg1) = (0) to (%arg0) step (0) {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-parallel)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
