// regionfuzz-fault: version=1
// fault: The expansion of `asinh` overflows, or cancels for negative inputs.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1289450728
// id: "35ff781a45f2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.asinh'"
// function: "convertAsinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.asinh %arg0 : f32`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%4 = math.log %3 : f32`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.asinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.asinh"]
// signature.conditions: ["a large number"]
module {
  func.func @f4(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}) -> f32 {
    %0 = math.asinh %arg0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=314768655
// id: "9c8ac930462c"
// aliases: ["35ff781a45f2"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.asinh'"
// function: "convertAsinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.asinh %arg0 : f32`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%4 = math.log %3 : f32`"
// firstDifference.actual: "nan"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.asinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.asinh"]
// signature.conditions: ["a large number"]
module {
  func.func @f4(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}) -> f32 {
    %0 = math.asinh %arg0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=385909646
// id: "4661ec139dcc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.asinh'"
// function: "convertAsinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0, %ar`"
// firstDifference.expected: "about 69.7707 in element 0"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0, %ar`"
// firstDifference.actual: "inf in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.asinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.asinh"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: tensor<f32> {regionfuzz.value = dense<-2.500000e-01> : tensor<f32>}, %arg2: f32 {regionfuzz.value = 1.000000e+30 : f32}, %arg3: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}) -> tensor<2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xf32>, tensor<f32>) outs(%arg3 : tensor<2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = math.asinh %arg2 : f32
      linalg.yield %1 : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1381154342
// id: "72f3517ad2e2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.asinh'"
// function: "convertAsinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.asinh %0 : f64`"
// firstDifference.expected: "about -inf"
// firstDifference.after: "`%cst = arith.constant 0x7FF8000000000000 : f64`"
// firstDifference.actual: "nan"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.asinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.asinh","math.log1p"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0() -> f64 {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = math.log1p %cst : f64
    %1 = math.asinh %0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3015230103
// id: "6dc9ffb5d673"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.asinh'"
// function: "convertAsinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.asinh %0 : f64`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%9 = math.log %8 : f64`"
// firstDifference.actual: "nan"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.asinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.asinh"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> f64 {
    %c-1_i32 = arith.constant -1 : i32
    %0 = math.fpowi %arg0, %c-1_i32 : f64, i32
    %1 = math.asinh %0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3591891617
// id: "9b56357baeed"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.asinh'"
// function: "convertAsinhOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.asinh %0 : f64`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%5 = math.log %4 : f64`"
// firstDifference.actual: "nan"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.asinh'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.asinh"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
    %0 = math.log2 %arg0 : f64
    %1 = math.asinh %0 : f64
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
