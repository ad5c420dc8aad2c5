// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2298621387
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi32>}, %arg1: tensor<2x2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi32>}, %arg2: i32 {regionfuzz.value = 9 : i32}, %arg3: tensor<2x2x2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2x1xi32>}) -> tensor<2x2x2x2x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<2x2x2x2x1xi32>) -> tensor<2x2x2x2x1xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2x2x2xi32>, tensor<2x2x2x2xi32>) outs(%0 : tensor<2x2x2x2x1xi32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2x2x2x1xi32>
    return %1 : tensor<2x2x2x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
