// regionfuzz-fault: version=1
// fault: Sinking an `scf.if` of `scf.while` leaves a use of the before region's argument.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2716402414
// id: "1cd928842e0a"
// aliases: ["bacfec866c3a"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "WhileMoveIfDown"
// function: "WhileMoveIfDown"
// source: "SCF.cpp (MLIRSCFDialect)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WhileMoveIfDown"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["scf.if","scf.while"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f3(%arg0: memref<2xi8>, %arg1: i1, %arg2: index, %arg3: i8) {
    %c1_i8 = arith.constant 1 : i8
    %c10_i8 = arith.constant 10 : i8
    %0 = scf.while (%arg4 = %c10_i8) : (i8) -> i8 {
      %1 = scf.if %arg1 -> (i8) {
        scf.yield %arg4 : i8
      } else {
        scf.yield %c1_i8 : i8
      }
      scf.condition(%arg1) %1 : i8
    } do {
    ^bb0(%arg4: i8):
      memref.store %arg4, %arg0[%arg2] : memref<2xi8>
      scf.yield %arg3 : i8
    }
    return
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

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3158159996
// id: "d803f8817462"
// aliases: ["9002ec44edaf"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a branch","scf.if","scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i1, %arg3: f64, %arg4: f64, %arg5: index, %arg6: i1) -> (index, f64) {
    cf.br ^bb1(%arg3 : f64)
  ^bb1(%0: f64):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg2, ^bb1(%arg4 : f64), ^bb2(%arg4 : f64)
  ^bb2(%1: f64):  // pred: ^bb1
    %2:2 = scf.while (%arg7 = %arg1) : (index) -> (index, index) {
      %3 = scf.if %arg6 -> (index) {
        scf.yield %arg7 : index
      } else {
        scf.yield %arg0 : index
      }
      scf.condition(%arg6) %3, %arg7 : index, index
    } do {
    ^bb0(%arg7: index, %arg8: index):
      %3 = arith.addi %arg5, %arg7 : index
      scf.yield %3 : index
    }
    return %2#1, %1 : index, f64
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
