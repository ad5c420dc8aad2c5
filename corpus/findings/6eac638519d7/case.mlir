// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3424600141
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3 + d5, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x2x2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: tensor<2x2x2x1x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x1x2xi16>}, %arg3: i16 {regionfuzz.value = 5 : i16}) -> tensor<2x2x2x1x2xi16> {
    %cast = tensor.cast %arg0 : tensor<2x2x2x2x2xi16> to tensor<?x2x2x?x2xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%cast, %arg1 : tensor<?x2x2x?x2xi16>, tensor<2xi16>) outs(%arg2 : tensor<2x2x2x1x2xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg3 : i16
    } -> tensor<2x2x2x1x2xi16>
    return %0 : tensor<2x2x2x1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1] {copy_back_op = "linalg.copy", padding_dimensions = [1, 3, 4], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
