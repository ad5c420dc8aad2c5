// regionfuzz-fault: version=1
// fault: Two `nsw` additions merge, and keep the flag though their constants overflow.
// upstream: 140328 189164
// regressions: addi-reassociation-keeps-nsw

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1904865843
// id: "8b6de9b418ee"
// aliases: ["6b4f6932c204"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "AddIAddConstant"
// function: "AddIAddConstant"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.addi %0, %c24573_i16 overflow<nsw> : i16`"
// firstDifference.expected: "17026"
// firstDifference.after: "`%0 = arith.addi %arg0, %c-16390_i16 overflow<nsw> : i16`"
// firstDifference.actual: "poison"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AddIAddConstant"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: i16 {regionfuzz.value = -32120 : i16}) -> i16 attributes {regionfuzz.environment = 1 : i64} {
    %c24573_i16 = arith.constant 24573 : i16
    %0 = arith.addi %arg0, %c24573_i16 overflow<nsw> : i16
    %1 = arith.addi %0, %c24573_i16 overflow<nsw> : i16
    return %1 : i16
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
