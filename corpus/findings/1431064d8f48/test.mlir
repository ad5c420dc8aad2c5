// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f5(%arg0: i32, %arg1: tensor<0xi32>) -> tensor<0xi32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : tensor<2xi8>
    %extracted_slice = tensor.extract_slice %cst[%c2] [%c0] [2] : tensor<2xi8> to tensor<?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%extracted_slice, %extracted_slice : tensor<?xi8>, tensor<?xi8>) outs(%arg1 : tensor<0xi32>) attrs =  {target} {
    ^bb0(%in: i8, %in_0: i8, %out: i32):
      linalg.yield %arg0 : i32
    } -> tensor<0xi32>
    return %0 : tensor<0xi32>
  }
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad = transform.structured.pad_tiling_interface %0 to {padding_values = [0 : i8, 0 : i8, 0 : i32]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
