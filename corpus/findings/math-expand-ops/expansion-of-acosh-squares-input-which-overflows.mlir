// regionfuzz-fault: version=1
// fault: The expansion of `acosh` squares its input, which overflows.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3376897030
// id: "8991509e9224"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.acosh'"
// function: "convertAcoshOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.acosh %arg0 : f32`"
// firstDifference.expected: "about 69.7707"
// firstDifference.after: "`%4 = math.log %3 : f32`"
// firstDifference.actual: "inf"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.acosh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.acosh"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+30 : f32}) -> f32 {
    %0 = math.acosh %arg0 : f32
    return %0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2570862284
// id: "d9c056eb86f8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.acosh'"
// function: "convertAcoshOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.acosh %arg0 : f32`"
// firstDifference.expected: "nan"
// firstDifference.after: "`%4 = math.log %3 : f32`"
// firstDifference.actual: "-inf"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.acosh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.acosh"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: f32 {regionfuzz.value = -8388607.5 : f32}) -> f32 {
    %0 = math.acosh %arg0 : f32
    return %0 : f32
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
