// regionfuzz-fault: version=1
// fault: The expansion of `tanh` gives +0 for -0.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2148587142
// id: "8b769bebc0e2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.tanh'"
// function: "convertTanhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.tanh %0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%cst = arith.constant 0.000000e+00 : f32`"
// firstDifference.actual: "0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.tanh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.tanh"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = math.atan %cst : f32
    %1 = math.tanh %0 : f32
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1918470793
// id: "5be0eda5f83e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.tanh'"
// function: "convertTanhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.tanh %0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%cst = arith.constant 0.000000e+00 : f32`"
// firstDifference.actual: "0"
// ops: 7
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.tanh'"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.select","math.tanh"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %false = arith.constant false
    %cst_0 = arith.constant -2.500000e+00 : f32
    %0 = arith.select %false, %cst_0, %cst : f32
    %1 = math.tanh %0 : f32
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
