// regionfuzz-fault: version=1
// fault: A slice of nothing but padding moves above its pad, and is statically out of bounds.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=1176457516
// id: "4c9b9281b969"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))"
// blame: "mlir::linalg::ExtractSliceOfPadTensorSwapPattern"
// function: "mlir::linalg::ExtractSliceOfPadTensorSwapPattern::matchAndRewrite"
// source: "Transforms.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::ExtractSliceOfPadTensorSwapPattern"
// signature.symptom: "offset _ is out-of-bounds: _ >= _"
// signature.context: ["tensor.extract_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: tensor<1x?x2x2xi32>, %arg3: index, %arg4: index) -> tensor<2x?x3xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg2 nofold low[0, %arg3, 0, 0] high[%arg4, 0, %arg1, 1] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg0 : i32
    } : tensor<1x?x2x2xi32> to tensor<?x?x?x3xi32>
    %extracted_slice = tensor.extract_slice %padded[%arg3, %c0, %c2, %c0] [2, 1, %arg1, 3] [1, 1, %c1, 1] : tensor<?x?x?x3xi32> to tensor<2x?x3xi32>
    return %extracted_slice : tensor<2x?x3xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
