// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3946970497
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: tensor<?x?xi8> {regionfuzz.value = dense<0> : tensor<8x9xi8>}, %arg1: i8 {regionfuzz.value = -11 : i8}, %arg2: tensor<?x?xi8> {regionfuzz.value = dense<0> : tensor<8x9xi8>}, %arg3: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}) {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<mul> indexing_maps = [#map, #map1, #map] {regionfuzz.target} ins(%arg0, %arg3 : tensor<?x?xi8>, tensor<?xi8>) outs(%arg2 : tensor<?x?xi8>) -> tensor<?x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[2] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [1, 0] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
