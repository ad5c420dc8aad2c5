// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4135570313
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f0(%arg0: tensor<5x2xi32> {regionfuzz.value = dense<0> : tensor<5x2xi32>}, %arg1: tensor<5x2xi32> {regionfuzz.value = dense<0> : tensor<5x2xi32>}, %arg2: tensor<2x5xi32> {regionfuzz.value = dense<0> : tensor<2x5xi32>}) -> tensor<2x5xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<5x2xi32>, tensor<5x2xi32>) outs(%arg2 : tensor<2x5xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i32
      linalg.yield %2 : i32
    } -> tensor<2x5xi32>
    return %0 : tensor<2x5xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [2, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.pack %transformed packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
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
