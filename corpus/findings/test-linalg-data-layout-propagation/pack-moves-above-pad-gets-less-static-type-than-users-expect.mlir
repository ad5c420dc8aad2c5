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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=85842289
// id: "55a394f6dea6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackThroughPadOp"
// function: "BubbleUpPackThroughPadOp::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackThroughPadOp"
// signature.symptom: "_-th region iter_arg and _-th yielded value have different type: _ != _"
// signature.context: ["linalg.pack","scf.for","tensor.empty","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32, %arg1: tensor<?x?x2xf32>, %arg2: index, %arg3: index) -> tensor<2x1x?x1xf32> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[%c0, %c0, %arg3] high[0, 0, 0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg0 : f32
    } : tensor<?x?x2xf32> to tensor<?x?x?xf32>
    %0 = tensor.empty(%arg2) : tensor<2x1x?x1xf32>
    %pack = linalg.pack %padded outer_dims_perm = [1, 0, 2] inner_dims_pos = [0] inner_tiles = [1] into %0 : tensor<?x?x?xf32> -> tensor<2x1x?x1xf32>
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %1 = scf.for %arg4 = %c0_0 to %c1 step %c1_1 iter_args(%arg5 = %0) -> (tensor<2x1x?x1xf32>) {
      scf.yield %pack : tensor<2x1x?x1xf32>
    }
    return %1 : tensor<2x1x?x1xf32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3419928804
// id: "ba25f8d7963d"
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
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["linalg.pack","tensor.collapse_shape","tensor.empty","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: index, %arg3: tensor<4x4xi32>) -> (tensor<?x?x2xi32>, tensor<20xi32>) {
    %c5 = arith.constant 5 : index
    %padded = tensor.pad %arg3 low[%arg2, 0] high[1, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg0 : i32
    } : tensor<4x4xi32> to tensor<5x4xi32>
    %collapsed = tensor.collapse_shape %padded [[0, 1]] : tensor<5x4xi32> into tensor<20xi32>
    %0 = tensor.empty(%c5, %arg1) : tensor<?x?x2xi32>
    %pack = linalg.pack %padded outer_dims_perm = [0, 1] inner_dims_pos = [1] inner_tiles = [2] into %0 : tensor<5x4xi32> -> tensor<?x?x2xi32>
    return %pack, %collapsed : tensor<?x?x2xi32>, tensor<20xi32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3838918810
// id: "786ac3bb80ca"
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
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.pack","tensor.empty","tensor.pad"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i16, %arg1: tensor<?x4xi16>, %arg2: i16) -> tensor<2x2x2xi16> {
    %padded = tensor.pad %arg1 nofold low[0, 0] high[0, 0] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg2 : i16
    } : tensor<?x4xi16> to tensor<2x4xi16>
    %0 = tensor.empty() : tensor<2x2x2xi16>
    %pack = linalg.pack %padded inner_dims_pos = [1] inner_tiles = [2] into %0 : tensor<2x4xi16> -> tensor<2x2x2xi16>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%pack : tensor<2x2x2xi16>) outs(%pack : tensor<2x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %arg0 : i16
    } -> tensor<2x2x2xi16>
    return %1 : tensor<2x2x2xi16>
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
