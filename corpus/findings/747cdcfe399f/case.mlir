// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2205363545
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<11x4x8xi32>}, %arg1: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<11x8x6xi32>}, %arg2: tensor<?x?x?xi32> {regionfuzz.value = dense<0> : tensor<11x4x6xi32>}) {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg2, %arg1 : tensor<?x?x?xi32>, tensor<?x?x?xi32>) outs(%arg0 : tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.batch_matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 1, 0, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0, 2] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
