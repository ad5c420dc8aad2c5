// regionfuzz-fault: version=1
// fault: The subscripts of a masked transfer are computed inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=2556805724
// id: "2ced1f4354c8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::vector::TransferWriteOp>"
// function: "getFlattenMemrefAndOffset"
// source: "FlattenMemRefs.cpp (MLIRMemRefTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: memref<?x?xi32, strided<[8, 1], offset: 8>>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<false> : vector<2xi1>
    vector.mask %cst { vector.transfer_write %arg0, %arg1[%c1, %c0] {in_bounds = [true]} : vector<2xi32>, memref<?x?xi32, strided<[8, 1], offset: 8>> } : vector<2xi1>
    return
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
