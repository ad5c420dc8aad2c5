// regionfuzz-fault: version=1
// fault: Two `nsw` subtractions merge, and keep the flag though their constants overflow.
// upstream: 189164

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1440348640
// id: "867f0bb8350a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SubIRHSSubConstantRHS"
// function: "SubIRHSSubConstantRHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.subi %0, %c9_i32 overflow<nsw> : i32`"
// firstDifference.expected: "-2147483646"
// firstDifference.after: "`%0 = arith.subi %arg0, %c-2147483641_i32 overflow<nsw> : i32`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubIRHSSubConstantRHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 9 : i32}) -> i32 {
    %c9_i32 = arith.constant 9 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %0 = arith.subi %arg0, %c2147483646_i32 overflow<nsw> : i32
    %1 = arith.subi %0, %c9_i32 overflow<nsw> : i32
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2899865991
// id: "0dd1c9c1913a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SubILHSSubConstantRHS"
// function: "SubILHSSubConstantRHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.subi %c32767_i16, %0 overflow<nsw> : i16`"
// firstDifference.expected: "32767"
// firstDifference.after: "`%0 = arith.subi %c-2_i16, %arg0 overflow<nsw> : i16`"
// firstDifference.actual: "poison"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubILHSSubConstantRHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 32767 : i16}) -> i16 attributes {regionfuzz.environment = 1 : i64} {
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.subi %arg0, %c32767_i16 overflow<nsw> : i16
    %1 = arith.subi %c32767_i16, %0 overflow<nsw> : i16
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

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=708268991
// id: "ecdec41dce29"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SubIRHSSubConstantLHS"
// function: "SubIRHSSubConstantLHS"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.subi %0, %c-128_i8 overflow<nsw> : i8`"
// firstDifference.expected: "119"
// firstDifference.after: "`%0 = arith.subi %c-128_i8, %arg0 overflow<nsw> : i8`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SubIRHSSubConstantLHS"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.subi"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f2(%arg0: i8 {regionfuzz.value = 9 : i8}) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c-128_i8 = arith.constant -128 : i8
    %0 = arith.subi %c0_i8, %arg0 overflow<nsw> : i8
    %1 = arith.subi %0, %c-128_i8 overflow<nsw> : i8
    return %1 : i8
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
