// regionfuzz-fault: version=1
// fault: A flattened `transfer_read` loses its mask.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=2306529689
// id: "edabc130b03f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::vector::TransferReadOp>"
// function: "MemRefRewritePattern<mlir::vector::TransferReadOp>::matchAndRewrite"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %arg1[%c0, %c0, %c0, %c0], %c1_i32, %arg0 {in_bounds = [true]} : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>, vector<2xi32`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%1 = vector.transfer_read %reinterpret_cast[%c0], %c1_i32 : memref<?xi32, strided<[1], offset: 12>>, vector<2xi32>`"
// firstDifference.actual: "0 in element 0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}, %arg1: memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi32>}) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg1[%c0, %c0, %c0, %c0], %c1_i32, %arg0 {in_bounds = [true]} : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>, vector<2xi32>
    return %0 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
