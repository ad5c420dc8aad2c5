// regionfuzz-fault: version=1
// fault: math.powf is expanded through the logarithm of its base, so a negative base with a whole exponent gives NaN.
// upstream: 193231 126338
// regressions: structured/powf-expansion-takes-log-of-negative-base

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "f2c6facc0dd4"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "math-expand-ops"
// pipeline: "builtin.module(func.func(math-expand-ops))"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %arg1 : f64`"
// firstDifference.expected: "about -0"
// firstDifference.after: "`%2 = math.exp %1 : f64`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f(%arg0: f64 {regionfuzz.value = -7.500000e-01 : f64}, %arg1: f64 {regionfuzz.value = 0x4170000010000000 : f64}) -> f64 {
    %0 = math.powf %arg0, %arg1 : f64
    return %0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=699615852
// id: "46aeeb6c4dcc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [\"parallel\", \"reduction\"]} ins(%arg1 : t`"
// firstDifference.expected: "inf in element 0"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [\"parallel\", \"reduction\"]} ins(%arg1 : t`"
// firstDifference.actual: "nan in element 0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.powf"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[0x4170000010000000, 0xFFF0000000000000], [0.000000e+00, 0xFFF0000000000000]]> : tensor<2x2xf64>}) -> tensor<2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg1 : tensor<2x2xf64>) outs(%arg0 : tensor<2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %cst = arith.constant 1.000000e+30 : f64
      %1 = math.powf %in, %cst : f64
      linalg.yield %1 : f64
    } -> tensor<2xf64>
    return %0 : tensor<2xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1254126505
// id: "a56dddd91411"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %arg0, %arg1 : f32, i32`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%3 = math.exp %2 : f32`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -1.000000e+00 : f32}, %arg1: i32 {regionfuzz.value = 2 : i32}) -> f32 {
    %0 = math.fpowi %arg0, %arg1 : f32, i32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2906524395
// id: "b58e763e631d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %cst, %arg0 : f64, i32`"
// firstDifference.expected: "about 1e-38"
// firstDifference.after: "`%3 = math.exp %2 : f64`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2 : i32}) -> f64 {
    %cst = arith.constant -1.000000e+19 : f64
    %0 = math.fpowi %cst, %arg0 : f64, i32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2691217137
// id: "c3e660bbdacd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg2, %`"
// firstDifference.expected: "about -1 in element 0"
// firstDifference.after: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg2, %`"
// firstDifference.actual: "nan in element 0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg2: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: f32 {regionfuzz.value = -1.000000e+00 : f32}) -> tensor<1x2xf32> {
    %0 = scf.forall (%arg5) in (1) shared_outs(%arg6 = %arg0) -> (tensor<1x2xf32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %arg2 : tensor<2xf32>, tensor<2xf32>) outs(%arg1 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_0: f32, %out: f32):
        %2 = math.powf %arg4, %in_0 : f32
        linalg.yield %2 : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg6[0, %arg3] [1, 2] [1, 1] : tensor<2xf32> into tensor<1x2xf32>
      }
    }
    return %0 : tensor<1x2xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=463459720
// id: "e5a8ee0a8cbc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %arg0 : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = math.exp %1 : f64`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0xFFF0000000000000 : f64}) -> f64 {
    %0 = math.powf %arg0, %arg0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2132596176
// id: "00814ec6f04d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f32`"
// firstDifference.expected: "about -0"
// firstDifference.after: "`%2 = math.exp %1 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -2.500000e-01 : f32}) -> f32 {
    %cst = arith.constant 0x4B000001 : f32
    %0 = math.powf %arg0, %cst : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2978882418
// id: "07af2a8c90e5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = math.exp %1 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}) -> f32 {
    %cst = arith.constant -9.99999998E+18 : f32
    %0 = math.powf %arg0, %cst : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1341466086
// id: "332c2879013a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.powf %0, %cst_1 : f64`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%cst = arith.constant 0x7FF8000000000000 : f64`"
// firstDifference.actual: "nan"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> f64 {
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 7.500000e-01 : f64
    %0 = math.powf %cst, %cst_0 : f64
    %cst_1 = arith.constant 0xFFF0000000000000 : f64
    %1 = math.powf %0, %cst_1 : f64
    return %1 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2668724198
// id: "0177973c7ab9"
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
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3019179334
// id: "44fa11897fd8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f32`"
// firstDifference.expected: "about 0"
// firstDifference.after: "`%2 = math.exp %1 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -1.000000e-30 : f32}) -> f32 {
    %cst = arith.constant 0x4B800000 : f32
    %0 = math.powf %arg0, %cst : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1570232941
// id: "bc53ac9ae4dc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f64`"
// firstDifference.expected: "inf"
// firstDifference.after: "`%2 = math.exp %1 : f64`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -1.250000e+00 : f64}) -> f64 {
    %cst = arith.constant 0x7FF0000000000000 : f64
    %0 = math.powf %arg0, %cst : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3062129919
// id: "334e19bbb23c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f64`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%2 = math.exp %1 : f64`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -1.000000e+00 : f64}) -> f64 {
    %cst = arith.constant 0x7FF0000000000000 : f64
    %0 = math.powf %arg0, %cst : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3392565899
// id: "10b5f01167e7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg1, %arg0 : f32`"
// firstDifference.expected: "about -1.5"
// firstDifference.after: "`%2 = math.exp %1 : f32`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg1: f32 {regionfuzz.value = -1.500000e+00 : f32}) -> f32 {
    %0 = math.powf %arg1, %arg0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=984427204
// id: "e54b1f24f90c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.ceil %arg1 : f64`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f64`"
// firstDifference.actual: "-9223372036854775808"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil","math.powf","scf.if"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 6.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0xFFF0000000000000 : f64}, %arg2: f64 {regionfuzz.value = 0xFFF0000000000000 : f64}, %arg3: f64 {regionfuzz.value = 1.000000e+00 : f64}) -> (f64, f64) {
    %0 = math.ceil %arg1 : f64
    %1 = math.isinf %0 : f64
    %cst = arith.constant -2.500000e+00 : f64
    %2 = math.powf %arg2, %cst : f64
    %3 = scf.if %1 -> (f64) {
      scf.yield %arg3 : f64
    } else {
      scf.yield %arg0 : f64
    }
    return %2, %3 : f64, f64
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
