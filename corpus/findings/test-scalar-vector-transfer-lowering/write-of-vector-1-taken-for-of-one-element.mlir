// regionfuzz-fault: version=1
// fault: A write of `vector<[1]>` is taken for that of one element.

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=2273264559
// id: "66dd1c77d7eb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "RewriteScalarWrite"
// function: "RewriteScalarWrite::matchAndRewrite"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_write %cst, %cst_0[%c5] {in_bounds = [true]} : vector<[1]xi32>, tensor<7xi32>`"
// firstDifference.expected: "-1 in element 6"
// firstDifference.after: "`%inserted = tensor.insert %c-1_i32 into %cst[%c5] : tensor<7xi32>`"
// firstDifference.actual: "1 in element 6"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteScalarWrite"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_write"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0() -> tensor<7xi32> attributes {regionfuzz.vscale = 2 : i64} {
    %cst = arith.constant dense<-1> : vector<[1]xi32>
    %c5 = arith.constant 5 : index
    %cst_0 = arith.constant dense<1> : tensor<7xi32>
    %0 = vector.transfer_write %cst, %cst_0[%c5] {in_bounds = [true]} : vector<[1]xi32>, tensor<7xi32>
    return %0 : tensor<7xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
