// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3526275205
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x1xi8> {regionfuzz.value = dense<1> : tensor<2x1xi8>}, %arg1: i8 {regionfuzz.value = 7 : i8}, %arg2: tensor<2x?xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}) {
    %cst = arith.constant dense<5> : tensor<1x2xi8>
    %cast = tensor.cast %arg0 : tensor<2x1xi8> to tensor<2x?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %cst : tensor<2x?xi8>, tensor<1x2xi8>) outs(%cast : tensor<2x?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg1 : i8
    } -> tensor<2x?xi8>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {padding_dimensions = [0, 1], padding_values = [0 : i8, 0 : i8, 0 : i8]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
