// regionfuzz-fault: version=1
// fault: Breaking down the reduction of a 0-D vector aborts.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-break-down-reduction-patterns seed=1082976450
// id: "18306c5c732e"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-break-down-reduction-patterns"
// pass: "test-vector-break-down-reduction-patterns"
// pipeline: "builtin.module(func.func(test-vector-break-down-reduction-patterns))"
// blame: "mlir::vector::ExtractOp::fold"
// function: "mlir::vector::ExtractOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::vector::ExtractOp::fold"
// signature.symptom: "LLVM ERROR: SmallVector unable to grow. Requested capacity _ is larger than maximum value for size type _"
// signature.entry: "mlir::vector::ExtractOp::fold"
// signature.context: ["vector.reduction"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<i32>) -> i32 {
    %0 = vector.reduction <minui>, %arg0 : vector<i32> into i32
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-reduction-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
