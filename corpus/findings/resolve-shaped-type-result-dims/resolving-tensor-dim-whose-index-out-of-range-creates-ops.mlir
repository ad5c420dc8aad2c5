// regionfuzz-fault: version=1
// fault: Resolving a `tensor.dim` whose index is out of range creates ops, and then fails.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=1635936277
// id: "9e9d35ddab19"
// kind: "pattern-contract"
// property: "pattern-contract"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>"
// function: "DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>::matchAndRewrite"
// source: "ResolveShapedTypeResultDims.cpp (MLIRMemRefTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DimOfReifyRankedShapedTypeOpInterface"
// signature.symptom: "a pattern fails after a change"
// signature.context: ["a structured op","tensor.dim"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?x?xf32>, %arg1: tensor<?x?xi8>, %arg2: i8, %arg3: tensor<?x2x?xi8>, %arg4: f32) -> index {
    %c-1 = arith.constant -1 : index
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<?x?xi8>) outs(%arg3, %arg0 : tensor<?x2x?xi8>, tensor<?x?x?xf32>) {
    ^bb0(%in: i8, %out: i8, %out_0: f32):
      linalg.yield %arg2, %arg4 : i8, f32
    } -> (tensor<?x2x?xi8>, tensor<?x?x?xf32>)
    %dim = tensor.dim %0#1, %c-1 : tensor<?x?x?xf32>
    return %dim : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
