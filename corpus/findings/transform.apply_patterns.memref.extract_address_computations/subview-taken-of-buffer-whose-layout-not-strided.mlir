// regionfuzz-fault: version=1
// fault: A subview is taken of a buffer whose layout is not strided.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2702984864
// id: "baf8bfd66f4a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.memref.extract_address_computations: LoadStoreLikeOpRewriter<mlir::memref::LoadOp, &getLoadOpSrcMemRef, &rebuildLoadOp, &getLoadOpViewSizeForEachDim>"
// function: "LoadStoreLikeOpRewriter<mlir::memref::LoadOp, &getLoadOpSrcMemRef(mlir::memref::LoadOp), &rebuildLoadOp(mlir::RewriterBase&, mlir::memref::LoadOp, mlir::Value, llvm::ArrayRef<mlir::Value>), &getLoadOpViewSizeForEachDim(mlir::RewriterBase&, mlir::memref::LoadOp)>::matchAndRewrite"
// source: "ExtractAddressComputations.cpp (MLIRMemRefTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LoadStoreLikeOpRewriter"
// signature.symptom: "base type _ is not strided"
// signature.context: ["memref.load"]
// signature.exact: true
#map = affine_map<(d0) -> (d0 floordiv 3, d0 mod 3)>
module {
  func.func @f0(%arg0: memref<2xi8, #map>, %arg1: index) -> i8 {
    %0 = memref.load %arg0[%arg1] : memref<2xi8, #map>
    return %0 : i8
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
