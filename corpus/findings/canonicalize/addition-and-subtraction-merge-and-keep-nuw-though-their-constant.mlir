// regionfuzz-fault: version=1
// fault: An addition and a subtraction merge, and keep `nuw` though their constant is negative.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3160583071
// id: "398b95913e41"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "AddISubConstantRHS"
// function: "AddISubConstantRHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.addi %c1_i32, %0 overflow<nuw> : i32`"
// firstDifference.expected: "-32778"
// firstDifference.after: "`%0 = arith.addi %arg0, %c-10_i32 overflow<nuw> : i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AddISubConstantRHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.subi"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -32768 : i32}) -> i32 {
    %c11_i32 = arith.constant 11 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.subi %arg0, %c11_i32 overflow<nuw> : i32
    %1 = arith.addi %c1_i32, %0 overflow<nuw> : i32
    return %1 : i32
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3160583071
// id: "682615650d81"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "AddISubConstantRHS"
// function: "AddISubConstantRHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.addi %c1_i32, %0 overflow<nuw> : i32`"
// firstDifference.expected: "-18"
// firstDifference.after: "`%0 = arith.addi %arg0, %c-10_i32 overflow<nuw> : i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AddISubConstantRHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.subi"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -8 : i32}) -> i32 {
    %c11_i32 = arith.constant 11 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.subi %arg0, %c11_i32 overflow<nuw> : i32
    %1 = arith.addi %c1_i32, %0 overflow<nuw> : i32
    return %1 : i32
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1483604396
// id: "eb9af7b18bf8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SubILHSSubConstantLHS"
// function: "SubILHSSubConstantLHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.subi %c1_i32, %0 overflow<nuw> : i32`"
// firstDifference.expected: "1"
// firstDifference.after: "`%0 = arith.addi %arg0, %c3_i32 overflow<nuw> : i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubILHSSubConstantLHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.subi %c-2_i32, %arg0 overflow<nsw, nuw> : i32
    %1 = arith.subi %c1_i32, %0 overflow<nuw> : i32
    return %1 : i32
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1483604396
// id: "d7275c08dd8f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SubILHSSubConstantRHS"
// function: "SubILHSSubConstantRHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.subi %c-2_i32, %0 overflow<nuw> : i32`"
// firstDifference.expected: "-4"
// firstDifference.after: "`%0 = arith.subi %c0_i32, %arg0 overflow<nuw> : i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubILHSSubConstantRHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = 4 : i32}) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.subi %arg0, %c2_i32 overflow<nuw> : i32
    %1 = arith.subi %c-2_i32, %0 overflow<nuw> : i32
    return %1 : i32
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2204545793
// id: "5d3c51d27283"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "AddISubConstantRHS"
// function: "AddISubConstantRHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.addi %c1_i32, %0 overflow<nsw, nuw> : i32`"
// firstDifference.expected: "-13"
// firstDifference.after: "`%0 = arith.addi %arg0, %c-6_i32 overflow<nuw> : i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AddISubConstantRHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.subi"]
// signature.conditions: ["attribute overflowFlags"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -7 : i32}) -> i32 {
    %c7_i32 = arith.constant 7 : i32
    %0 = arith.subi %arg0, %c7_i32 overflow<nuw> : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.addi %c1_i32, %0 overflow<nsw, nuw> : i32
    return %1 : i32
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
