// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1156338374
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi32> {regionfuzz.value = dense<[[2147483647, 1042720594], [1988848584, 2147483647]]> : tensor<2x2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 3 : i32}) -> tensor<2x2xi32> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi32>
    %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<2x2xi32>) -> tensor<2x2xi32>
    %1 = linalg.matmul indexing_maps = [#map, #map1, #map2] {regionfuzz.target} ins(%arg0, %cst : tensor<?x?xi32>, tensor<2xi32>) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
    return %1 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.matmul"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
