// regionfuzz-fault: version=1
// fault: A slice is folded into an unpack, though it cuts a dimension that is not tiled.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=416701836
// id: "dfc9bb7f3efa"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldUnpackWithExtractSliceOp"
// function: "mlir::linalg::FoldUnpackWithExtractSliceOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%extracted_slice = tensor.extract_slice %unpack[0, 0] [8, 1] [1, 1] : tensor<8x2xi16> to tensor<8x1xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%unpack = linalg.unpack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [4] into %0 : tensor<2x?x4xi16> -> tensor<8x1xi16>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldUnpackWithExtractSliceOp"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.unpack","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<8x2xi16> {regionfuzz.value = dense<0> : tensor<8x2xi16>}, %arg1: tensor<2x?x4xi16> {regionfuzz.value = dense<0> : tensor<2x2x4xi16>}) -> tensor<8x1xi16> {
    %unpack = linalg.unpack %arg1 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<2x?x4xi16> -> tensor<8x2xi16>
    %extracted_slice = tensor.extract_slice %unpack[0, 0] [8, 1] [1, 1] : tensor<8x2xi16> to tensor<8x1xi16>
    return %extracted_slice : tensor<8x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=778442392
// id: "5062d1611459"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldUnpackWithExtractSliceOp"
// function: "mlir::linalg::FoldUnpackWithExtractSliceOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldUnpackWithExtractSliceOp"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["linalg.unpack","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x3xi32>) -> tensor<1x3xi32> {
    %c0 = arith.constant 0 : index
    %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [2] into %arg1 : tensor<2x2x2xi32> -> tensor<2x3xi32>
    %extracted_slice = tensor.extract_slice %unpack[0, %c0] [1, 3] [1, 1] : tensor<2x3xi32> to tensor<1x3xi32>
    return %extracted_slice : tensor<1x3xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
