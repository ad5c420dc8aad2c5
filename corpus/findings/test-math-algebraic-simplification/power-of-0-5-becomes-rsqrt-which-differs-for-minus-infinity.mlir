// regionfuzz-fault: version=1
// fault: A power of -0.5 becomes `rsqrt`, which differs for minus infinity.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=3028631256
// id: "c56284b148db"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-math-algebraic-simplification"
// pass: "test-math-algebraic-simplification"
// pipeline: "builtin.module(test-math-algebraic-simplification)"
// blame: "PowFStrengthReduction"
// function: "PowFStrengthReduction::matchAndRewrite"
// source: "AlgebraicSimplification.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = math.rsqrt %arg0 : f64`"
// firstDifference.actual: "nan"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PowFStrengthReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0xFFF0000000000000 : f64}) -> f64 {
    %cst = arith.constant -5.000000e-01 : f64
    %0 = math.powf %arg0, %cst : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=1004880778
// id: "d54a41a673d2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-math-algebraic-simplification"
// pass: "test-math-algebraic-simplification"
// pipeline: "builtin.module(test-math-algebraic-simplification)"
// blame: "PowFStrengthReduction"
// function: "PowFStrengthReduction::matchAndRewrite"
// source: "AlgebraicSimplification.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [\"parallel\", \"parall`"
// firstDifference.expected: "inf in element 1"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [\"parallel\", \"parall`"
// firstDifference.actual: "-inf in element 1"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PowFStrengthReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.powf"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x?x2xf32> {regionfuzz.value = dense<[[[0xFF800000, 0x4B800000], [0.000000e+00, 0.000000e+00], [1.000000e-01, 0x7F800000], [1.000000e+30, 0x4B800000]], [[0x4B800000, 1.000000e-01], [0xFF800000, 1.000000e+30], [2.750000e+00, 0x4B800000], [-1.000000e-30, 0.000000e+00]]]> : tensor<2x4x2xf32>}, %arg1: tensor<2x?x?xf32> {regionfuzz.value = dense<[[[0x7F800000, -0.000000e+00], [4.500000e+00, 1.000000e+30], [1.000000e+30, 0x4B800000], [1.000000e+30, 5.500000e+00]], [[0x4B800000, 1.000000e+30], [0x7FC00000, 1.000000e+30], [0x4B800000, 5.000000e-01], [0x4B800000, 1.000000e+30]]]> : tensor<2x4x2xf32>}) -> tensor<2x?x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x?x?xf32>) outs(%arg0 : tensor<2x?x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %cst = arith.constant -5.000000e-01 : f32
      %1 = math.powf %in, %cst : f32
      linalg.yield %1 : f32
    } -> tensor<2x?x2xf32>
    return %0 : tensor<2x?x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=2089902519
// id: "92aa4ead03ae"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-math-algebraic-simplification"
// pass: "test-math-algebraic-simplification"
// pipeline: "builtin.module(test-math-algebraic-simplification)"
// blame: "PowFStrengthReduction"
// function: "PowFStrengthReduction::matchAndRewrite"
// source: "AlgebraicSimplification.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f64`"
// firstDifference.expected: "inf"
// firstDifference.after: "`%0 = math.rsqrt %arg0 : f64`"
// firstDifference.actual: "-inf"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PowFStrengthReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> f64 {
    %cst = arith.constant -5.000000e-01 : f64
    %0 = math.powf %arg0, %cst : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-math-algebraic-simplification seed=3212366502
// id: "62bbe84b1855"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-math-algebraic-simplification"
// pass: "test-math-algebraic-simplification"
// pipeline: "builtin.module(test-math-algebraic-simplification)"
// blame: "PowFStrengthReduction"
// function: "PowFStrengthReduction::matchAndRewrite"
// source: "AlgebraicSimplification.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f32`"
// firstDifference.expected: "inf"
// firstDifference.after: "`%0 = math.sqrt %arg0 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PowFStrengthReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}) -> f32 {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = math.powf %arg0, %cst : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-algebraic-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
