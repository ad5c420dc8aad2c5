// regionfuzz-fault: version=1
// fault: The expansion of `atanh` gives 0 for -0.

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=552138821
// id: "068a1ed7bdc4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.atanh'"
// function: "convertAtanhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.atanh %0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%cst = arith.constant 0.000000e+00 : f32`"
// firstDifference.actual: "0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.atanh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.atanh"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = math.asin %cst : f32
    %1 = math.atanh %0 : f32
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
