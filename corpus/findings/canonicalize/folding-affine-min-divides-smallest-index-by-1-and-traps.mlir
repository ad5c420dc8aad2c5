// regionfuzz-fault: version=1
// fault: Folding `affine.min` divides the smallest index by -1, and traps.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-index-to-llvm seed=1365816579
// id: "5b3860c8b7f1"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-index-to-llvm"
// pass: "convert-index-to-llvm"
// pipeline: "builtin.module(convert-index-to-llvm)"
// blame: "mlir::affine::AffineMinOp::fold"
// function: "mlir::affine::AffineMinOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::affine::AffineMinOp::fold"
// signature.symptom: "Floating point exception"
// signature.entry: "mlir::affine::AffineMinOp::fold"
// signature.context: ["affine.min"]
// signature.conditions: ["a negative number"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @f0() -> index {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %c-1 = arith.constant -1 : index
    %0 = affine.min #map(%idx-9223372036854775808)[%c-1]
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-index-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
