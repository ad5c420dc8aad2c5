// regionfuzz-fault: version=1
// fault: The size of a result is taken from the loop bounds, though the output is larger than its map reaches.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=1936033597
// id: "422da0f7c45b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>"
// function: "DimOfReifyRankedShapedTypeOpInterface<mlir::tensor::DimOp>::matchAndRewrite"
// source: "ResolveShapedTypeResultDims.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterato`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%expanded = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, %c0, 1] : tensor<2x?xi8> into tensor<2x?x1xi8>`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DimOfReifyRankedShapedTypeOpInterface"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2x?x1xi8> {regionfuzz.value = dense<0> : tensor<2x1x1xi8>}, %arg2: i8 {regionfuzz.value = 1 : i8}) -> tensor<2x?x1xi8> {
    %cst = arith.constant dense<0> : tensor<1x2xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %cst : tensor<?xi8>, tensor<1x2xi8>) outs(%arg1 : tensor<2x?x1xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x?x1xi8>
    return %0 : tensor<2x?x1xi8>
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
