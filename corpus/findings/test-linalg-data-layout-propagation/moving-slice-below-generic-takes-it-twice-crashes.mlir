// regionfuzz-fault: version=1
// fault: Moving a slice below a generic that takes it twice crashes.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1766285206
// id: "f0503830f17b"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "PushDownExtractSliceOpThroughGenericOp"
// function: "mlir::affine::makeComposedAffineApply"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PushDownExtractSliceOpThroughGenericOp: mlir::affine::makeComposedAffineApply"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::affine::makeComposedFoldedAffineApply"
// signature.context: ["a structured op","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<?x?x?xi32>, %arg1: index, %arg2: tensor<2x?x?xi32>, %arg3: i32, %arg4: tensor<?x?x?xi32>) -> tensor<?x?x?xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg2[%c0, %arg1, %c2_0] [%c2, %c2_0, %c1] [1, 1, 1] : tensor<2x?x?xi32> to tensor<?x?x?xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice, %extracted_slice : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg4 : tensor<?x?x?xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<?x?x?xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0 : tensor<?x?x?xi32>) outs(%arg0 : tensor<?x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?x?xi32>
    return %1 : tensor<?x?x?xi32>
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
