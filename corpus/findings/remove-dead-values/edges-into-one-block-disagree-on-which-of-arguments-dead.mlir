// regionfuzz-fault: version=1
// fault: The edges into one block disagree on which of its arguments are dead.
// regressions: dead-values-join-argument-judged-per-edge

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1390048346
// id: "df8f624bce59"
// aliases: ["7df8951b97f8"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "branch has _ operands for successor #_, but target block has _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: i1, %arg3: index) -> index {
    cf.br ^bb2(%arg2, %arg3 : i1, index)
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2(%0: i1, %1: index):  // 2 preds: ^bb0, ^bb3
    return %1 : index
  ^bb3:  // no predecessors
    cf.br ^bb2(%arg1, %arg0 : i1, index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2897077589
// id: "c04f01368237"
// aliases: ["d25ce4e8fc2d"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "branch has _ operands for successor #_, but target block has _"
// signature.context: ["a branch"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f1(%arg0: i32, %arg1: i1) -> i32 {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg1, ^bb1(%0 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %arg0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "8f4005cc16be"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "branch has _ operands for successor #_, but target block has _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block","one value in two places"]
// signature.exact: true
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    cf.br ^bb2(%arg0 : i32)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg1 : i32)
  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
    return %arg0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1411777516
// id: "2aa2a41599ef"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "Segmentation fault"
// signature.context: ["a branch","a nested region"]
// signature.conditions: ["a block argument that is yielded"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<f64>) {
    %0 = scf.execute_region -> f64 {
      %1 = memref.load %arg0[] : memref<f64>
      cf.br ^bb1(%1 : f64)
    ^bb1(%2: f64):  // pred: ^bb0
      scf.yield %2 : f64
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2545023424
// id: "e22d668f008e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "branch has _ operands for successor #_, but target block has _"
// signature.context: ["a branch","affine.store"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: memref<2xi32>, %arg3: i32) {
    cf.br ^bb2(%arg0 : i32)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg3 : i32)
  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
    affine.store %0, %arg2[%arg1] : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3117086266
// id: "99dbd2e12a51"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32, %arg1: i8, %arg2: i1, %arg3: f32) -> (f32, i8) {
    %c8_i8 = arith.constant 8 : i8
    cf.br ^bb1(%arg0, %arg1 : f32, i8)
  ^bb1(%0: f32, %1: i8):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg2, ^bb1(%arg3, %c8_i8 : f32, i8), ^bb2
  ^bb2:  // pred: ^bb1
    return %arg3, %arg1 : f32, i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
