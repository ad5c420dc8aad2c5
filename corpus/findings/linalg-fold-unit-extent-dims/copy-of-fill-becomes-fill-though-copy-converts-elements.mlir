// regionfuzz-fault: version=1
// fault: A copy of a fill becomes a fill, though the copy converts its elements.

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=3297711853
// id: "7790f437e11b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "FoldFillWithCopy"
// function: "FoldFillWithCopy"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldFillWithCopy"
// signature.symptom: "expected fill value type _ to match output element type _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2xi64>, %arg2: tensor<2x2xi32>, %arg3: i64) -> tensor<2x2xi64> {
    %0 = linalg.fill ins(%arg0 : i32) outs(%arg2 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.copy ins(%0 : tensor<2x2xi32>) outs(%arg1 : tensor<2x2xi64>) -> tensor<2x2xi64>
    return %1 : tensor<2x2xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
