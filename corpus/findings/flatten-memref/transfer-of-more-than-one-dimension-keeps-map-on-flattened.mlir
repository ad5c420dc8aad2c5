// regionfuzz-fault: version=1
// fault: A transfer of more than one dimension keeps its map on the flattened buffer.

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=3297043973
// id: "3de2e5b34239"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::vector::TransferReadOp>"
// function: "getFlattenMemrefAndOffset"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "requires a permutation_map with result dims of the same rank as the vector type"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) -> vector<2x2xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 : memref<2x2xi8>, vector<2x2xi8>
    return %0 : vector<2x2xi8>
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
