// regionfuzz-fault: version=1
// fault: The expansion of `powf` gives NaN for a zero or NaN base, where the power is defined.
// upstream: 118945 119015

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=613831156
// id: "0ded50923e93"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg1, %arg0 : f64`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%2 = math.exp %1 : f64`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
    %0 = math.powf %arg1, %arg0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1334716941
// id: "2555fbb9c6e9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %arg0, %cst : f32`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%2 = math.exp %1 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a NaN"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}) -> f32 {
    %cst = arith.constant 0x7FC00000 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2691217137
// id: "f0af0081a11c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%cst_0, `"
// firstDifference.expected: "about 1 in element 0"
// firstDifference.after: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%cst, %c`"
// firstDifference.actual: "nan in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["a floating-point zero"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: index {regionfuzz.value = 0 : index}) -> tensor<1x2xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x2xf32>
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %cst) -> (tensor<1x2xf32>) {
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<2xf32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cst_0, %cst_0 : tensor<2xf32>, tensor<2xf32>) outs(%arg0 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_1: f32, %out: f32):
        %2 = math.powf %in, %in_1 : f32
        linalg.yield %2 : f32
      } -> tensor<2xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg3[0, %arg1] [1, 2] [1, 1] : tensor<2xf32> into tensor<1x2xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3547475545
// id: "2cab56c4df10"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.powf %cst, %arg0 : f32`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%1 = math.exp %0 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -0.000000e+00 : f32}) -> f32 {
    %cst = arith.constant 0x7F800000 : f32
    %0 = math.powf %cst, %arg0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=118929221
// id: "2bf167cb8832"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.powf %0, %0 : f32`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%cst = arith.constant 0x7FC00000 : f32`"
// firstDifference.actual: "nan"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a subnormal number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.floor %cst : f32
    %1 = math.powf %0, %0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2871739033
// id: "25bf72c521ab"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iter`"
// firstDifference.expected: "about -0 in element 0"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iter`"
// firstDifference.actual: "nan in element 0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.powf"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (1)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg2: tensor<2x2x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>}, %arg3: f64 {regionfuzz.value = -5.000000e-01 : f64}) -> tensor<2x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %arg0 : tensor<2x2x2xf32>, tensor<2xf32>) outs(%arg1 : tensor<2x2x2xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f64):
      %cst = arith.constant 0x4160000020000000 : f64
      %1 = math.powf %arg3, %cst : f64
      linalg.yield %1 : f64
    } -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2508167991
// id: "0f2ee85ffd8c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.powf ins(%arg1, %cst : tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg0 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>`"
// firstDifference.expected: "about 1 in element 1"
// firstDifference.after: "`%0 = linalg.powf ins(%arg1, %cst : tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg0 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>`"
// firstDifference.actual: "nan in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.powf"]
module {
  func.func @f0(%arg0: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[0.000000e+00, 4.500000e+00], [1.000000e+30, -1.000000e+00]], [[-1.000000e+00, 2.750000e+00], [1.000000e+00, 0xFFF0000000000000]]]> : tensor<2x2x2xf64>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, -1.000000e+00], [3.000000e+00, 0x7FF0000000000000]], [[0.000000e+00, 2.500000e-01], [0xFFF0000000000000, -2.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>
    %0 = linalg.powf ins(%arg1, %cst : tensor<2x2x2xf64>, tensor<2x2x2xf64>) outs(%arg0 : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1657835301
// id: "9786b0ebe443"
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
// signature.conditions: ["a floating-point zero","a large number"]
module {
  func.func @f0() -> f64 {
    %cst = arith.constant 0x4160000020000000 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %0 = math.powf %cst, %cst_0 : f64
    %cst_1 = arith.constant 0x7FF0000000000000 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=156118428
// id: "eed5a385e3ae"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.powf %0, %cst_0 : f32`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%cst = arith.constant 0x7FC00000 : f32`"
// firstDifference.actual: "nan"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.powf"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> f32 {
    %cst = arith.constant 1.000000e+00 : bf16
    %0 = arith.extf %cst : bf16 to f32
    %cst_0 = arith.constant 0x7F800000 : f32
    %1 = math.powf %0, %cst_0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3183158279
// id: "81a3408d574a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.powf'"
// function: "convertPowfOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fpowi %cst, %arg0 fastmath<contract> : f32, i32`"
// firstDifference.expected: "about 1"
// firstDifference.after: "`%2 = math.exp %1 : f32`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.powf'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 0 : i32}) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = math.fpowi %cst, %arg0 fastmath<contract> : f32, i32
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
