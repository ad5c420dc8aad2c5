// regionfuzz-fault: version=1
// fault: A constant subscript becomes a static offset that the verifier finds out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1934719221
// id: "39750e7e23a5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter<mlir::memref::StoreOp, &getStoreOpSrcMemRef, &rebuildStoreOp, &getStoreOpViewSizeForEachDim>"
// function: "LoadStoreLikeOpRewriter<mlir::memref::StoreOp, &getStoreOpSrcMemRef(mlir::memref::StoreOp), &rebuildStoreOp(mlir::RewriterBase&, mlir::memref::StoreOp, mlir::Value, llvm::ArrayRef<mlir::Value>), &getStoreOpViewSizeForEachDim(mlir::RewriterBase&, mlir::memref::StoreOp)>::matchAndRewrite"
// source: "ExtractAddressComputations.cpp (MLIRMemRefTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadStoreLikeOpRewriter"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["memref.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1xindex>, %arg1: index) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    memref.store %arg1, %arg0[%c2, %c0] : memref<2x1xindex>
    return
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=474699336
// id: "57d46aea7803"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter<mlir::memref::LoadOp, &getLoadOpSrcMemRef, &rebuildLoadOp, &getLoadOpViewSizeForEachDim>"
// function: "LoadStoreLikeOpRewriter<mlir::memref::LoadOp, &getLoadOpSrcMemRef(mlir::memref::LoadOp), &rebuildLoadOp(mlir::RewriterBase&, mlir::memref::LoadOp, mlir::Value, llvm::ArrayRef<mlir::Value>), &getLoadOpViewSizeForEachDim(mlir::RewriterBase&, mlir::memref::LoadOp)>::matchAndRewrite"
// source: "ExtractAddressComputations.cpp (MLIRMemRefTransforms)"
// ops: 10
// unusual: "it has a size of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadStoreLikeOpRewriter"
// signature.symptom: "expected offsets to be non-negative, but got _"
// signature.context: ["memref.load"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<0xi32>) -> i32 {
    %c-1 = arith.constant -1 : index
    %0 = memref.load %arg0[%c-1] : memref<0xi32>
    return %0 : i32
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4044674859
// id: "c1c4f72d5723"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter<mlir::vector::TransferWriteOp, &getTransferLikeOpSrcMemRef, &rebuildTransferWriteOp>"
// function: "LoadStoreLikeOpRewriter<mlir::vector::TransferWriteOp, &llvm::FailureOr<mlir::Value> getTransferLikeOpSrcMemRef<mlir::vector::TransferWriteOp>(mlir::vector::TransferWriteOp), &rebuildTransferWriteOp(mlir::RewriterBase&, mlir::vector::TransferWriteOp, mlir::Value, llvm::ArrayRef<mlir::Value>), &llvm::SmallVector<mlir::OpFoldResult, 6u> getGenericOpViewSizeForEachDim<mlir::vector::TransferWriteOp, &mlir::Value getSrcMemRef<mlir::vector::TransferWriteOp, &llvm::FailureOr<mlir::Value> getTransferLikeOpSrcMemRef<mlir::vector::TransferWriteOp>(mlir::vector::TransferWriteOp)>(mlir::vector::TransferWriteOp)>(mlir::RewriterBase&, mlir::vector::TransferWriteOp)>::matchAndRewrite"
// source: "ExtractAddressComputations.cpp (MLIRMemRefTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadStoreLikeOpRewriter"
// signature.symptom: "expected sizes to be non-negative, but got _"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xf64>, %arg1: vector<2xf64>) {
    %c15 = arith.constant 15 : index
    vector.transfer_write %arg1, %arg0[%c15] {in_bounds = [true]} : vector<2xf64>, memref<2xf64>
    return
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2362464811
// id: "aa4cb3be958a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter<mlir::vector::TransferWriteOp, &getTransferLikeOpSrcMemRef, &rebuildTransferWriteOp>"
// function: "LoadStoreLikeOpRewriter<mlir::vector::TransferWriteOp, &llvm::FailureOr<mlir::Value> getTransferLikeOpSrcMemRef<mlir::vector::TransferWriteOp>(mlir::vector::TransferWriteOp), &rebuildTransferWriteOp(mlir::RewriterBase&, mlir::vector::TransferWriteOp, mlir::Value, llvm::ArrayRef<mlir::Value>), &llvm::SmallVector<mlir::OpFoldResult, 6u> getGenericOpViewSizeForEachDim<mlir::vector::TransferWriteOp, &mlir::Value getSrcMemRef<mlir::vector::TransferWriteOp, &llvm::FailureOr<mlir::Value> getTransferLikeOpSrcMemRef<mlir::vector::TransferWriteOp>(mlir::vector::TransferWriteOp)>(mlir::vector::TransferWriteOp)>(mlir::RewriterBase&, mlir::vector::TransferWriteOp)>::matchAndRewrite"
// source: "ExtractAddressComputations.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`vector.transfer_write %arg3, %arg0[%arg1, %c0, %c0], %arg2 {in_bounds = [false, true], permutation_map = affine_map<(d0, d1, d2) -> (d2, d0)>} : vector<1x2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview = memref.subview %arg0[%arg1, 0, 0] [%0, 2, 1] [1, 1, 1] : memref<2x2x1xi16> to memref<?x2x1xi16, strided<[2, 1, 1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadStoreLikeOpRewriter"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.conditions: ["a negative number","another access"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: memref<2x2x1xi16> {regionfuzz.value = dense<0> : tensor<2x2x1xi16>}, %arg1: index {regionfuzz.value = -1 : index}, %arg2: vector<2x1xi1> {regionfuzz.value = dense<false> : tensor<2x1xi1>}, %arg3: vector<1x2xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg3, %arg0[%arg1, %c0, %c0], %arg2 {in_bounds = [false, true], permutation_map = #map} : vector<1x2xi16>, memref<2x2x1xi16>
    return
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
