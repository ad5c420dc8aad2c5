// regionfuzz: version=1 subject=mlir/transform-interpreter seed=822675155
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, -d1 + 1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  func.func @f0(%arg0: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg4: tensor<2x1xi8> {regionfuzz.value = dense<0> : tensor<2x1xi8>}, %arg5: i8 {regionfuzz.value = -1 : i8}, %arg6: i8 {regionfuzz.value = -1 : i8}) -> tensor<2x1xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "reduction", "parallel"]} ins(%arg0, %arg1, %arg2 : tensor<2x1xi8>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%arg3 : tensor<2x1xi8>) attrs =  {regionfuzz.target2} {
    ^bb0(%in: i8, %in_0: i8, %in_1: i8, %out: i8):
      linalg.yield %arg5 : i8
    } -> tensor<2x1xi8>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> {regionfuzz.target} ins(%0, %0 : tensor<2x1xi8>, tensor<2x1xi8>) outs(%arg4 : tensor<2x1xi8>) -> tensor<2x1xi8>
    return %1 : tensor<2x1xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.elementwise"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
