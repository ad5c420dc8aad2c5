// regionfuzz-fault: version=1
// fault: A poison basis of `affine.delinearize_index` is dropped from its operands, and stays marked as dynamic.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-ub-to-spirv seed=3728883709
// id: "a3bc001292f8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-ub-to-spirv"
// pass: "convert-ub-to-spirv"
// pipeline: "builtin.module(convert-ub-to-spirv)"
// blame: "fold of 'affine.delinearize_index'"
// function: "mlir::affine::AffineDelinearizeIndexOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 4
// unusual: "it has a poison constant"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.delinearize_index'"
// signature.symptom: "mismatch between dynamic and static basis _ -- this can only happen due to an incorrect fold/rewrite"
// signature.context: ["affine.delinearize_index","ub.poison"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    %0 = ub.poison : index
    %1:2 = affine.delinearize_index %arg0 into (%0, 4) : index, index
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-ub-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
