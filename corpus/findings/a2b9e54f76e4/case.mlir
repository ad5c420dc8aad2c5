// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1125776406
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: memref<2x1x1xf32> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf32>}, %arg2: f32 {regionfuzz.value = 0x4B800000 : f32}, %arg3: memref<2x1x1xf32> {regionfuzz.value = dense<[[[1.000000e+00]], [[2.000000e+00]]]> : tensor<2x1x1xf32>}) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : memref<2xf32>, memref<2x1x1xf32>) outs(%arg3 : memref<2x1x1xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg2 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
