// regionfuzz-fault: version=1
// fault: `fma` is expanded to a product and a sum, which round twice.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2604478778
// id: "5a7ef29f75a8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fma'"
// function: "convertFmaFOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : memre`"
// firstDifference.expected: "0.11 in element 0"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : memre`"
// firstDifference.actual: "0.11000000000000001 in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fma'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.fma"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xf64> {regionfuzz.value = dense<[1.000000e-01, 0xFFF0000000000000]> : tensor<2xf64>}, %arg1: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg2: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg3: f64 {regionfuzz.value = 4.750000e+00 : f64}) {
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<2xf64>) outs(%arg1, %arg2 : memref<2xf64>, memref<2xf64>) {
    ^bb0(%in: f64, %out: f64, %out_0: f64):
      %0 = math.fma %in, %in, %in : f64
      linalg.yield %0, %arg3 : f64, f64
    }
    return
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1631061833
// id: "5e774b23a3c0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fma'"
// function: "convertFmaFOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.fma %0, %arg0, %cst : f64`"
// firstDifference.expected: "0.3150323971815169"
// firstDifference.after: "`%2 = arith.addf %1, %cst : f64`"
// firstDifference.actual: "0.315032397181517"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fma'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fma","math.sqrt"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 1.750000e+00 : f64}) -> f64 {
    %0 = math.sqrt %arg0 : f64
    %cst = arith.constant -2.000000e+00 : f64
    %1 = math.fma %0, %arg0, %cst : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3814801374
// id: "86a5bd42d390"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fma'"
// function: "convertFmaFOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fma %arg0, %cst, %cst_0 : f32`"
// firstDifference.expected: "4.5e+30"
// firstDifference.after: "`%1 = arith.addf %0, %cst : f32`"
// firstDifference.actual: "4.5000003e+30"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fma'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fma"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 3.500000e+00 : f32}) -> f32 {
    %cst = arith.constant 1.000000e+30 : f32
    %cst_0 = arith.constant 1.000000e+30 : f32
    %0 = math.fma %arg0, %cst, %cst_0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=453802356
// id: "aff3a7d3bf84"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fma'"
// function: "convertFmaFOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.expected: "7.666666666666667 in element 2"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.actual: "7.666666666666666 in element 2"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fma'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.fma"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: f64 {regionfuzz.value = 5.750000e+00 : f64}, %arg2: f64 {regionfuzz.value = 5.750000e+00 : f64}) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg0 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %cst = arith.constant 1.000000e+00 : f64
      %1 = arith.divf %cst, %in : f64
      %2 = math.fma %1, %arg1, %arg2 : f64
      linalg.yield %2 : f64
    } -> tensor<2x2xf64>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3728871495
// id: "09464d962df9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fma'"
// function: "convertFmaFOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fma %arg0, %cst, %arg0 : f64`"
// firstDifference.expected: "-1e-323"
// firstDifference.after: "`%1 = arith.addf %0, %arg0 : f64`"
// firstDifference.actual: "-5e-324"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fma'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fma"]
// signature.conditions: ["a negative number","a subnormal number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 4.940660e-324 : f64}) -> f64 attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant -2.500000e+00 : f64
    %0 = math.fma %arg0, %cst, %arg0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1522994198
// id: "2f39a6e747a5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.fma'"
// function: "convertFmaFOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.fma %cst, %arg0, %arg0 : f32`"
// firstDifference.expected: "3.7500002"
// firstDifference.after: "`%1 = arith.addf %0, %arg0 : f32`"
// firstDifference.actual: "3.7500005"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.fma'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fma"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.50000012 : f32}) -> f32 {
    %cst = arith.constant 1.500000e+00 : f32
    %0 = math.fma %cst, %arg0, %arg0 : f32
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
