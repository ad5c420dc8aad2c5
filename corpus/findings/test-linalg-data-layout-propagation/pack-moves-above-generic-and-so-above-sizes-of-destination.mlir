// regionfuzz-fault: version=1
// fault: A pack moves above a generic, and so above the sizes of its destination.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2331139161
// id: "1e887c448119"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "BubbleUpPackOpThroughGenericOpPattern::matchAndRewrite"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op","linalg.pack","tensor.empty"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xi32>, %arg1: tensor<?x2xi32>, %arg2: index, %arg3: index, %arg4: index) -> tensor<?x?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<?x2xi32>) outs(%arg1 : tensor<?x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x2xi32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xi32>
    %1 = tensor.empty(%dim, %arg4, %arg3) : tensor<?x?x?xi32>
    %pack = linalg.pack %0 outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [%arg2] into %1 : tensor<?x2xi32> -> tensor<?x?x?xi32>
    return %pack : tensor<?x?x?xi32>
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
