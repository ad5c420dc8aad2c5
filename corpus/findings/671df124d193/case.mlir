// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2574694600
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<1x2x2x2xi32> {regionfuzz.value = dense<[[[[677127413, 3], [335296304, -1]], [[1, 1667450695], [-1, 8]]]]> : tensor<1x2x2x2xi32>}, %arg1: tensor<1x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi32>}) -> tensor<1x2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x2x2x2xi32>) outs(%arg0 : tensor<1x2x2x2xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x2x2x2xi32>
    return %0 : tensor<1x2x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 0, 1, 0] : (!transform.any_op) -> !transform.any_op
      %2 = transform.get_producer_of_operand %1[1] : (!transform.any_op) -> !transform.any_op
      %packed_op, %pack_op, %un_pack_op = transform.structured.pack_transpose %2 with_compute_op(%1) outer_perm = [0, 3, 2, 1] : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
