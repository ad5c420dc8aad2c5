// regionfuzz-fault: version=1
// fault: A transfer on a tensor or a buffer of rank 0 crashes the pass.

// -----
// regionfuzz: version=1 subject=mlir/flatten-memref seed=4244493287
// id: "31b216ac78d1"
// kind: "crash"
// property: "survives"
// subject: "mlir/flatten-memref"
// pass: "flatten-memref"
// pipeline: "builtin.module(flatten-memref)"
// blame: "MemRefRewritePattern<mlir::vector::TransferReadOp>"
// function: "mlir::MemRefLayoutAttrInterface::isIdentity"
// source: "BuiltinAttributeInterfaces.cpp (MLIRIR)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MemRefRewritePattern: mlir::MemRefLayoutAttrInterface::isIdentity"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::MemRefLayoutAttrInterface::isIdentity"
// signature.context: ["vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: f16, %arg1: tensor<1x1xf16>) -> vector<1xf16> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [true]} : tensor<1x1xf16>, vector<1xf16>
    return %0 : vector<1xf16>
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
