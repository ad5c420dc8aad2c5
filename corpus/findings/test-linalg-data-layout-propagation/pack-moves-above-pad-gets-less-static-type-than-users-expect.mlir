// regionfuzz-fault: version=1
// fault: A pack that moves above a pad gets a less static type than its users expect.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=569967146
// id: "2988a8a91080"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackThroughPadOp"
// function: "BubbleUpPackThroughPadOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackThroughPadOp"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["linalg.pack","tensor.empty","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: i32, %arg2: index, %arg3: index, %arg4: index) -> tensor<?x2x?x2xi32> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, %c0, %arg2] high[0, %arg2, %arg2] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index):
      tensor.yield %arg1 : i32
    } : tensor<?x?x?xi32> to tensor<?x?x?xi32>
    %0 = tensor.empty(%arg4, %arg3) : tensor<?x2x?x2xi32>
    %pack = linalg.pack %padded outer_dims_perm = [0, 2, 1] inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<?x?x?xi32> -> tensor<?x2x?x2xi32>
    return %pack : tensor<?x2x?x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1819382734
// id: "91f029ad4f81"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackThroughPadOp"
// function: "BubbleUpPackThroughPadOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackThroughPadOp"
// signature.symptom: "failed to verify that result type matches type of dest"
// signature.context: ["linalg.pack","tensor.empty","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x2xf64>, %arg1: f64) -> tensor<2x?x2x2xf64> {
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg0 low[0, 0] high[0, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : f64
    } : tensor<4x2xf64> to tensor<4x2xf64>
    %0 = tensor.empty(%c1) : tensor<2x?x2x2xf64>
    %pack = linalg.pack %padded inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %0 : tensor<4x2xf64> -> tensor<2x?x2x2xf64>
    %pack_0 = linalg.pack %padded inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %pack : tensor<4x2xf64> -> tensor<2x?x2x2xf64>
    return %pack_0 : tensor<2x?x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
