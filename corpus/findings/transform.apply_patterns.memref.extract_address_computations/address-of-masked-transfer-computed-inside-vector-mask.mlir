// regionfuzz-fault: version=1
// fault: The address of a masked transfer is computed inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1254126505
// id: "0d41b2a312c9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter<mlir::vector::TransferReadOp, &getTransferLikeOpSrcMemRef, &rebuildTransferReadOp>"
// function: "LoadStoreLikeOpRewriter<mlir::vector::TransferReadOp, &llvm::FailureOr<mlir::Value> getTransferLikeOpSrcMemRef<mlir::vector::TransferReadOp>(mlir::vector::TransferReadOp), &rebuildTransferReadOp(mlir::RewriterBase&, mlir::vector::TransferReadOp, mlir::Value, llvm::ArrayRef<mlir::Value>), &llvm::SmallVector<mlir::OpFoldResult, 6u> getGenericOpViewSizeForEachDim<mlir::vector::TransferReadOp, &mlir::Value getSrcMemRef<mlir::vector::TransferReadOp, &llvm::FailureOr<mlir::Value> getTransferLikeOpSrcMemRef<mlir::vector::TransferReadOp>(mlir::vector::TransferReadOp)>(mlir::vector::TransferReadOp)>(mlir::RewriterBase&, mlir::vector::TransferReadOp)>::matchAndRewrite"
// source: "ExtractAddressComputations.cpp (MLIRMemRefTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadStoreLikeOpRewriter"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x2xi32>, %arg1: vector<2x2xi1>) -> vector<2x2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0, %c1], %c-1_i32 : memref<1x2xi32>, vector<2x2xi32> } : vector<2x2xi1> -> vector<2x2xi32>
    return %0 : vector<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.extract_address_computations
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
