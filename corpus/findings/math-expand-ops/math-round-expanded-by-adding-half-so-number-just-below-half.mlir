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
