// regionfuzz-fault: version=1
// fault: A constant basis that is not positive is folded into `affine.delinearize_index`, which divides by it or fails to verify.
// upstream: 205238 205288
// input: degenerate
// regressions: delinearize-fold-divides-by-zero-basis

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1762115498
// id: "4cd75dbd338d"
// aliases: ["6a924f3293e2"]
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::affine::AffineDelinearizeIndexOp::fold"
// function: "mlir::affine::AffineDelinearizeIndexOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::affine::AffineDelinearizeIndexOp::fold"
// signature.symptom: "Floating point exception"
// signature.entry: "mlir::affine::AffineDelinearizeIndexOp::fold"
// signature.context: ["affine.delinearize_index"]
// signature.exact: true
module {
  func.func @f1() -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0:2 = affine.delinearize_index %c1 into (%c0) : index, index
    return %0#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2347930492
// id: "7498ce4e3386"
// aliases: ["3546c2280c1a","ee57119ea06f"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'affine.delinearize_index'"
// function: "mlir::affine::AffineDelinearizeIndexOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.delinearize_index'"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["affine.delinearize_index"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) -> index {
    %idx0 = index.constant 0
    %0:2 = affine.delinearize_index %arg0 into (%idx0) : index, index
    return %0#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-tensor-transform-patterns seed=3020269940
// id: "7815eca0cf7b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-tensor-transform-patterns"
// pass: "test-tensor-transform-patterns"
// pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})"
// blame: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// function: "mlir::tensor::ExtractSliceFromCollapseHelper::emitLoopNestBody"
// source: "ExtractSliceFromReshapeUtils.cpp (MLIRTensorTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RewriteExtractSliceFromCollapseShapeUsingScfForeach"
// signature.symptom: "no basis element may be statically non-positive"
// signature.context: ["affine.delinearize_index","scf.if","tensor.collapse_shape","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: tensor<2xi32>, %arg2: i1, %arg3: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = scf.if %arg2 -> (index) {
      %1:2 = affine.delinearize_index %arg3 into (%c0) : index, index
      scf.yield %1#1 : index
    } else {
      %collapsed = tensor.collapse_shape %arg1 [[0]] : tensor<2xi32> into tensor<2xi32>
      %extracted_slice = tensor.extract_slice %collapsed[%arg0] [1] [3] : tensor<2xi32> to tensor<i32>
      %extracted = tensor.extract %extracted_slice[] : tensor<i32>
      %1 = arith.index_cast %extracted : i32 to index
      scf.yield %1 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
