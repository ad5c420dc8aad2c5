// regionfuzz-fault: version=1
// fault: The expansion of `math.ceil` goes through a 64-bit integer, which large values do not fit.
// upstream: 170028
// regressions: structured/ceil-expansion-overflows-on-large-input

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "8222d7c8f50c"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%2 = math.ceil %1 : f64`"
// firstDifference.expected: "1e+30"
// firstDifference.after: "`%7 = arith.addf %4, %6 : f64`"
// firstDifference.actual: "9223372036854775808"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil","memref.get_global","memref.load"]
// signature.conditions: ["a large number"]
module {
  memref.global "private" @cell : memref<f64> = dense<1.000000e+30>
  func.func @main() -> f64 {
    %0 = memref.get_global @cell : memref<f64>
    %1 = memref.load %0[] : memref<f64>
    %2 = math.ceil %1 : f64
    return %2 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3064385281
// id: "0efd6205bd1f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.ceil %arg0 : f64`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f64`"
// firstDifference.actual: "-9223372036854775808"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0xFFF0000000000000 : f64}) -> f64 {
    %0 = math.ceil %arg0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2682565754
// id: "43e06174d538"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`linalg.ceil ins(%arg0 : memref<f64>) outs(%arg1 : memref<f64>)`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`linalg.ceil ins(%arg0 : memref<f64>) outs(%arg1 : memref<f64>)`"
// firstDifference.actual: "-9223372036854775808"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["linalg.ceil"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<f64> {regionfuzz.value = dense<0xFFF0000000000000> : tensor<f64>}, %arg1: memref<f64> {regionfuzz.value = dense<-0.000000e+00> : tensor<f64>}) {
    linalg.ceil ins(%arg0 : memref<f64>) outs(%arg1 : memref<f64>)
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3838531730
// id: "d00e8a08cbdb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.expected: "inf in element 1"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.actual: "9223372036854775808 in element 1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["linalg.generic","math.ceil"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[4.500000e+00, 0x7FF0000000000000], [0x4170000010000000, 0x7FF8000000000000]]> : tensor<2x2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1 = math.ceil %in : f64
      linalg.yield %1 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3167603724
// id: "070f1570ce8d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%extracted`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%extracted`"
// firstDifference.actual: "-9.223372e+18"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["linalg.generic","math.ceil","tensor.extract_slice"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x1xf32> {regionfuzz.value = dense<0xFF800000> : tensor<1x1xf32>}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<1.750000e+00> : tensor<1x1xf32>}, %arg2: index {regionfuzz.value = 1 : index}) -> tensor<?x?xf32> {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, %arg2] [1, 1] : tensor<1x1xf32> to tensor<?xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?xf32>) outs(%arg1 : tensor<?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = math.ceil %in : f32
      linalg.yield %1 : f32
    } -> tensor<?x?xf32>
    return %0 : tensor<?x?xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2516793351
// id: "b31c30eb170f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.expected: "1e+30 in element 5"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parallel\", \"parallel\"]} ins(%arg0 `"
// firstDifference.actual: "9.223372e+18 in element 5"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["linalg.generic","math.ceil"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<3x2xf32> {regionfuzz.value = dense<[[2.250000e+00, -0.000000e+00], [2.500000e-01, 1.750000e+00], [0.000000e+00, -1.000000e-30]]> : tensor<3x2xf32>}, %arg1: tensor<3x2xf32> {regionfuzz.value = dense<[[5.750000e+00, 1.000000e-01], [0x4B800000, -1.000000e+00], [0x7FC00000, 1.000000e+30]]> : tensor<3x2xf32>}) -> tensor<3x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<3x2xf32>) outs(%arg1 : tensor<3x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = math.ceil %out : f32
      linalg.yield %1 : f32
    } -> tensor<3x2xf32>
    return %0 : tensor<3x2xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3321179736
// id: "b566035ce246"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 `"
// firstDifference.expected: "1e+30"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 `"
// firstDifference.actual: "9.223372e+18"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["linalg.generic","math.ceil"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1xf32> {regionfuzz.value = dense<1.000000e+30> : tensor<1xf32>}, %arg1: tensor<1xf32> {regionfuzz.value = dense<5.750000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = math.ceil %in : f32
      linalg.yield %1 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3744904382
// id: "f79173069a9e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.ceil %arg0 : f32`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f32`"
// firstDifference.actual: "-9.223372e+18"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}) -> f32 {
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

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=214572949
// id: "c4bde8811161"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.ceil %arg0 : f64`"
// firstDifference.expected: "1e+30"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f64`"
// firstDifference.actual: "9223372036854775808"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 1.000000e+30 : f64}) -> f64 {
    %0 = math.ceil %arg0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1217398986
// id: "37138b85f3fb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.ceil %0 : f64`"
// firstDifference.expected: "about inf"
// firstDifference.after: "`%5 = arith.addf %2, %4 : f64`"
// firstDifference.actual: "9223372036854775808"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> f64 {
    %cst = arith.constant 1.000000e+19 : f64
    %0 = math.exp %cst : f64
    %1 = math.ceil %0 : f64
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1907907688
// id: "81f10d48c545"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "createTruncatedFPValue"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`linalg.ceil ins(%arg0 : memref<2xf32>) outs(%arg1 : memref<2xf32>)`"
// firstDifference.expected: "inf in element 1"
// firstDifference.after: "`linalg.ceil ins(%arg0 : memref<2xf32>) outs(%arg1 : memref<2xf32>)`"
// firstDifference.actual: "9.223372e+18 in element 1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["linalg.ceil"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<2xf32> {regionfuzz.value = dense<[3.250000e+00, 0x7F800000]> : tensor<2xf32>}, %arg1: memref<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}) {
    linalg.ceil ins(%arg0 : memref<2xf32>) outs(%arg1 : memref<2xf32>)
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=914925434
// id: "a408e10e9f9e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.ceil'"
// function: "convertCeilOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%1 = math.ceil %0 : f32`"
// firstDifference.expected: "-inf"
// firstDifference.after: "`%6 = arith.addf %3, %5 : f32`"
// firstDifference.actual: "-9.223372e+18"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.ceil'"
// signature.symptom: "the result converts a float that does not fit"
// signature.context: ["math.ceil"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.000000e+00 : f32}) -> f32 {
    %0 = math.log10 %arg0 fastmath<nnan> : f32
    %1 = math.ceil %0 : f32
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
