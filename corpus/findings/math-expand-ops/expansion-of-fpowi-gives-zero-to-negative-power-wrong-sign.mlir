// regionfuzz-fault: version=1
// fault: The expansion of `fpowi` gives zero to a negative power the wrong sign.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=685978342
// id: "4e58062c7a1d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fpowi'"
// function: "convertFPowIOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %arg0, %c-3_i32 : f32, i32`"
// firstDifference.expected: "inf"
// firstDifference.after: "`%6 = arith.select %3, %cst, %5 : f32`"
// firstDifference.actual: "-inf"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fpowi'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.000000e+00 : f32}) -> f32 {
    %c-3_i32 = arith.constant -3 : i32
    %0 = math.fpowi %arg0, %c-3_i32 : f32, i32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3289521218
// id: "a13bb87932eb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fpowi'"
// function: "convertFPowIOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %arg0, %c-2_i32 : f32, i32`"
// firstDifference.expected: "inf"
// firstDifference.after: "`%5 = arith.select %2, %cst, %4 : f32`"
// firstDifference.actual: "-inf"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fpowi'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: f32 {regionfuzz.value = -0.000000e+00 : f32}) -> f32 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = math.fpowi %arg0, %c-2_i32 : f32, i32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=342833129
// id: "84a8261c3012"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fpowi'"
// function: "convertFPowIOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %arg0, %c-2_i32 : f64, i32`"
// firstDifference.expected: "inf"
// firstDifference.after: "`%5 = arith.select %2, %cst, %4 : f64`"
// firstDifference.actual: "-inf"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fpowi'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> f64 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = math.fpowi %arg0, %c-2_i32 : f64, i32
    return %0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=4118550110
// id: "e25187e7a8f4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fpowi'"
// function: "convertFPowIOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %arg0, %c-2_i32 : f32, i32`"
// firstDifference.expected: "about inf"
// firstDifference.after: "`%5 = arith.select %2, %cst, %4 : f32`"
// firstDifference.actual: "-inf"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fpowi'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -1.000000e-30 : f32}) -> f32 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = math.fpowi %arg0, %c-2_i32 : f32, i32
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
