// regionfuzz-fault: version=1
// fault: An unreachable cycle leaves a branch into another region, or hangs the pass.
// input: degenerate
// fixable: no
// regressions: lift-cf-unreachable-cycle-dangling-successor

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=3082346380
// id: "e318d797b1ac"
// aliases: ["110917d09180"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createStructuredBranchRegionTerminatorOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "expects parent op to be one of _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f1(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg0, ^bb2, ^bb2
  ^bb1:  // pred: ^bb1
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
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

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=2096431187
// id: "2080d7d31219"
// aliases: ["4af4be95e565"]
// kind: "hang"
// property: "terminates"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb3
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.cond_br %arg0, ^bb2, ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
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

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "e1298cc186ea"
// kind: "invalid-ir"
// property: "links"
// subject: "pipeline"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "a successor is not in the region"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f(%arg0: i1) {
    return
  ^bb1:  // pred: ^bb1
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb2:  // pred: ^bb1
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

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=4003492243
// id: "9694e4340da9"
// kind: "hang"
// property: "terminates"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb3
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.cond_br %arg0, ^bb2, ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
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

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=1716805335
// id: "529d9717292c"
// kind: "hang"
// property: "terminates"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// blame: "mlir::transformCFGToSCF"
// function: "mlir::transformCFGToSCF"
// source: "CFGToSCF.cpp (MLIRTransformUtils)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.code: "mlir::transformCFGToSCF"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg0, ^bb1, ^bb3
  ^bb1:  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb2
    cf.cond_br %arg1, ^bb2, ^bb3
  ^bb3:  // 3 preds: ^bb0, ^bb2, ^bb3
    cf.br ^bb3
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
