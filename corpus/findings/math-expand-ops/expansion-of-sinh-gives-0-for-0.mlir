// regionfuzz-fault: version=1
// fault: The expansion of `sinh` gives +0 for -0.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3609613182
// id: "1dec29b590ff"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.sinh'"
// function: "convertSinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.sinh %0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%cst = arith.constant 0.000000e+00 : f32`"
// firstDifference.actual: "0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.sinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.sinh"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = math.sinh %cst : f32
    %1 = math.sinh %0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3447837709
// id: "a62bcf5a37e0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.sinh'"
// function: "convertSinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.sinh %0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%cst = arith.constant 0.000000e+00 : f32`"
// firstDifference.actual: "0"
// ops: 6
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.sinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.sinh"]
// signature.conditions: ["a floating-point zero","a large number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -9.99999998E+18 : f32
    %0 = math.copysign %cst, %cst_0 : f32
    %1 = math.sinh %0 : f32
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
