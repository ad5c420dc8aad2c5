// regionfuzz-fault: version=1
// fault: Packing a matmul with maps of its own crashes.

// -----
// regionfuzz: version=1 subject=mlir/linalg-block-pack-matmul seed=1718444658
// id: "0be19922e192"
// kind: "crash"
// property: "survives"
// subject: "mlir/linalg-block-pack-matmul"
// pass: "linalg-block-pack-matmul"
// pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=2,2,2})"
// blame: "BlockPackMatmul<mlir::linalg::MatmulOp>"
// function: "mlir::linalg::blockPackMatmul"
// source: "BlockPackMatmul.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BlockPackMatmul: mlir::linalg::blockPackMatmul"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::blockPackMatmul"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x?xi32>, %arg2: tensor<?xi32>) -> tensor<2x?xi32> {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg2 : tensor<2x2xi32>, tensor<?xi32>) outs(%arg1 : tensor<2x?xi32>) -> tensor<2x?xi32>
    return %0 : tensor<2x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-block-pack-matmul{block-factors=2,2,2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
