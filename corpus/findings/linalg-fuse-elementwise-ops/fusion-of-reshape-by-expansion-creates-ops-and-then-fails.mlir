// regionfuzz-fault: version=1
// fault: The fusion of a reshape by expansion creates ops, and then fails.

// -----
// regionfuzz: version=1 subject=mlir/linalg-fuse-elementwise-ops seed=3580543109
// id: "da55ff1de026"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/linalg-fuse-elementwise-ops"
// pass: "linalg-fuse-elementwise-ops"
// pipeline: "builtin.module(linalg-fuse-elementwise-ops)"
// blame: "FoldWithProducerReshapeOpByExpansion"
// function: "fuseWithReshapeByExpansion"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldWithProducerReshapeOpByExpansion"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a structured op","tensor.collapse_shape"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x3x1xi32>, %arg1: tensor<?xi64>, %arg2: i64, %arg3: tensor<?xi32>) -> tensor<?xi64> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2]] : tensor<2x3x1xi32> into tensor<6xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%collapsed, %arg3 : tensor<6xi32>, tensor<?xi32>) outs(%arg1 : tensor<?xi64>) {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %1 = arith.extsi %in : i32 to i64
      linalg.yield %arg2 : i64
    } -> tensor<?xi64>
    return %0 : tensor<?xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
