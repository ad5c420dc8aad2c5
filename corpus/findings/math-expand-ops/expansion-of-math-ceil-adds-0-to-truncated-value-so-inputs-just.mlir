// regionfuzz-fault: version=1
// fault: The expansion of math.ceil adds +0 to its truncated value, so inputs just below zero give +0 instead of -0.
// upstream: 218111
// regressions: structured/ceil-expansion-loses-negative-zero

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "1504ddcb9935"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "math-expand-ops"
// pipeline: "builtin.module(func.func(math-expand-ops))"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.ceil %arg0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f32`"
// firstDifference.actual: "0"
// ops: 3
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.ceil"]
// signature.conditions: ["a negative number"]
module {
  func.func @f(%arg0: f32 {regionfuzz.value = -1.000000e-30 : f32}) -> f32 {
    %0 = math.ceil %arg0 : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(math-expand-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2442609313
// id: "dd849e081748"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.ceil ins(%arg1 : tensor<2x?x?xf64>) outs(%arg0 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>`"
// firstDifference.expected: "inf in element 0"
// firstDifference.after: "`%0 = linalg.ceil ins(%arg1 : tensor<2x?x?xf64>) outs(%arg0 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>`"
// firstDifference.actual: "9223372036854775808 in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.ceil"]
module {
  func.func @f0(%arg0: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg1: tensor<2x?x?xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000], [-2.500000e-01]], [[-5.000000e-01], [6.000000e+00]]]> : tensor<2x2x1xf64>}) -> tensor<2x2x1xf64> {
    %0 = linalg.ceil ins(%arg1 : tensor<2x?x?xf64>) outs(%arg0 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    return %0 : tensor<2x2x1xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3764842997
// id: "36c4f81dbb14"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.ceil ins(%arg0 : tensor<1xf64>) outs(%arg0 : tensor<1xf64>) -> tensor<1xf64>`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%0 = linalg.ceil ins(%arg0 : tensor<1xf64>) outs(%arg0 : tensor<1xf64>) -> tensor<1xf64>`"
// firstDifference.actual: "0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.ceil"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<1xf64> {regionfuzz.value = dense<-5.000000e-01> : tensor<1xf64>}) -> tensor<1xf64> {
    %0 = linalg.ceil ins(%arg0 : tensor<1xf64>) outs(%arg0 : tensor<1xf64>) -> tensor<1xf64>
    return %0 : tensor<1xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1243130585
// id: "820b0ddd2863"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2xf64>) -> tensor<2x2xf64>`"
// firstDifference.expected: "-0 in element 3"
// firstDifference.after: "`%0 = linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2xf64>) -> tensor<2x2xf64>`"
// firstDifference.actual: "0 in element 3"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.elementwise"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[3.500000e+00, 2.750000e+00], [-1.750000e+00, -7.500000e-01]]> : tensor<2x2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[-2.000000e+00, 4.250000e+00], [3.500000e+00, 2.250000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> attributes {regionfuzz.environment = 2 : i64} {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<ceil> ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2xf64>) -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2357831596
// id: "32ab54d095d2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.ceil %arg0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f32`"
// firstDifference.actual: "0"
// ops: 3
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.ceil"]
// signature.conditions: ["a subnormal number"]
module {
  func.func @f3(%arg0: f32 {regionfuzz.value = -1.401300e-45 : f32}) -> f32 {
    %0 = math.ceil %arg0 : f32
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
