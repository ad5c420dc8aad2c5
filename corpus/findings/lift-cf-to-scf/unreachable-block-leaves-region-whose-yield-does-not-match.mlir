// regionfuzz-fault: version=1
// fault: An unreachable block leaves a region whose yield does not match its results.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=435389696
// id: "90ab90c25657"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 7
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: region branch point has _ operands, but region successor needs _ inputs"
// signature.context: ["a branch","a nested region"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1, %arg2: i8, %arg3: i8, %arg4: i8) {
    scf.execute_region {
      cf.cond_br %arg0, ^bb2(%arg3 : i8), ^bb2(%arg4 : i8)
    ^bb1:  // pred: ^bb3
      cf.br ^bb2(%arg2 : i8)
    ^bb2(%0: i8):  // 3 preds: ^bb0, ^bb0, ^bb1
      scf.yield
    ^bb3:  // pred: ^bb3
      cf.cond_br %arg1, ^bb3, ^bb1
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
