// regionfuzz-fault: version=1
// fault: `math.round` is expanded by adding a half, so the number just below a half rounds to one.

// -----
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3884975031
// id: "484bf92ece08"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.round'"
// function: "convertRoundOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.round ins(%arg0 : tensor<3xf32>) outs(%arg0 : tensor<3xf32>) -> tensor<3xf32>`"
// firstDifference.expected: "0 in element 2"
// firstDifference.after: "`%0 = linalg.round ins(%arg0 : tensor<3xf32>) outs(%arg0 : tensor<3xf32>) -> tensor<3xf32>`"
// firstDifference.actual: "1 in element 2"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.round'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.round"]
module {
  func.func @f0(%arg0: tensor<3xf32> {regionfuzz.value = dense<[5.000000e-01, -1.401300e-45, 0.49999997]> : tensor<3xf32>}) -> tensor<3xf32> {
    %0 = linalg.round ins(%arg0 : tensor<3xf32>) outs(%arg0 : tensor<3xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1271090213
// id: "136a5b86955b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.round'"
// function: "convertRoundOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.roundeven %arg0 : f32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%45 = math.copysign %44, %arg0 : f32`"
// firstDifference.actual: "1"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.round'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.roundeven"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.49999997 : f32}) -> f32 {
    %0 = math.roundeven %arg0 : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=3464482597
// id: "dc2eae656d6b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.round'"
// function: "convertRoundOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : tensor<2xf32>) outs(%arg1 `"
// firstDifference.expected: "-0 in element 0"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0 : tensor<2xf32>) outs(%arg1 `"
// firstDifference.actual: "-1 in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.round'"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","math.round"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[-0.49999997, 0.49999997]> : tensor<2xf32>}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}) -> tensor<2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<2xf32>) outs(%arg1 : tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = math.round %in : f32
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
// regionfuzz: version=1 subject=mlir/math-expand-ops seed=2844453985
// id: "6693176269f3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/math-expand-ops"
// pass: "math-expand-ops"
// pipeline: "builtin.module(math-expand-ops)"
// blame: "canonicalize of 'math.round'"
// function: "convertRoundOp"
// source: "ExpandOps.cpp (MLIRMathTransforms)"
// firstDifference.before: "`%0 = math.round %arg0 : f32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%10 = arith.select %9, %arg0, %4 : f32`"
// firstDifference.actual: "1"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'math.round'"
// signature.symptom: "the result computes something else"
// signature.context: ["math.round"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.49999997 : f32}) -> f32 {
    %0 = math.round %arg0 : f32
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
