// regionfuzz-fault: version=1
// fault: An unpack with a dynamic result becomes a `collapse_shape`, and keeps its padding.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2245445190
// id: "7ca11f454e3e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))"
// blame: "mlir::linalg::SimplifyUnPackToCollapseShape"
// function: "mlir::linalg::SimplifyUnPackToCollapseShape::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [6] into %0 : tensor<?x6xi32> -> tensor<?xi32>`"
// firstDifference.expected: "[0, 0, 0, 0, 0, 0, 0, 0, 0]"
// firstDifference.after: "`%collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x6xi32> into tensor<?xi32>`"
// firstDifference.actual: "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::SimplifyUnPackToCollapseShape"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.unpack"]
module {
  func.func @f0(%arg0: tensor<?x6xi32> {regionfuzz.value = dense<0> : tensor<2x6xi32>}, %arg1: index {regionfuzz.value = 9 : index}) -> tensor<?xi32> {
    %0 = tensor.empty(%arg1) : tensor<?xi32>
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [6] into %0 : tensor<?x6xi32> -> tensor<?xi32>
    return %unpack : tensor<?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3938662762
// id: "5fc984a8db1d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))"
// blame: "mlir::linalg::SimplifyUnPackToCollapseShape"
// function: "mlir::linalg::SimplifyUnPackToCollapseShape::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [%c16] into %0 : tensor<?x?xi16> -> tensor<?xi16>`"
// firstDifference.expected: "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]"
// firstDifference.after: "`%collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x?xi16> into tensor<?xi16>`"
// firstDifference.actual: "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::SimplifyUnPackToCollapseShape"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.unpack","tensor.empty"]
// signature.conditions: ["an op that can trap"]
module {
  func.func @f0(%arg0: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<2x16xi16>}) -> tensor<?xi16> {
    %c16 = arith.constant 16 : index
    %c20 = arith.constant 20 : index
    %0 = tensor.empty(%c20) : tensor<?xi16>
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [%c16] into %0 : tensor<?x?xi16> -> tensor<?xi16>
    return %unpack : tensor<?xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
