// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1096552829
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d1 + 1)>
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<1x2xi32>, tensor<2xi32>) outs(%arg2 : tensor<1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg3 : i32
    } -> tensor<1x2xi32>
    %c4_i32 = arith.constant 4 : i32
    %padded = tensor.pad %0 low[2, 3] high[1, 2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %c4_i32 : i32
    } {regionfuzz.target} : tensor<1x2xi32> to tensor<4x7xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
