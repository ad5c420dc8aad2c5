// regionfuzz-fault: version=1
// fault: Specializing a convolution of `index` elements crashes.

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=2331266046
// id: "568227262f74"
// kind: "crash"
// property: "survives"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "mlir::linalg::LinalgSpecializationPattern"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op","arith.addi","arith.muli"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6, d4 * 2 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<1x1x2x2x2xindex>, %arg1: tensor<1x1x2x?x?xindex>, %arg2: tensor<2x1x2x2x?xindex>) -> tensor<1x1x2x?x?xindex> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg2 : tensor<1x1x2x2x2xindex>, tensor<2x1x2x2x?xindex>) outs(%arg1 : tensor<1x1x2x?x?xindex>) {
    ^bb0(%in: index, %in_0: index, %out: index):
      %1 = arith.muli %in, %in_0 : index
      %2 = arith.addi %out, %1 : index
      linalg.yield %2 : index
    } -> tensor<1x1x2x?x?xindex>
    return %0 : tensor<1x1x2x?x?xindex>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
