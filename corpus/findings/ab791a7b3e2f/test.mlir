// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 + d6 * 2, d3 + d7, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3x3x3x1xi32>, i32, tensor<2x?x2x?x2xi32>) -> tensor<2x?x?x2x2xi32>, sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<2x3x3x3x1xi32>, %arg2: i32, %arg3: tensor<2x?x2x?x2xi32>):
    %2 = "arith.constant"() <{value = dense<0> : tensor<2x2x1x2x2xi32>}> : () -> tensor<2x2x1x2x2xi32>
    %3 = "tensor.cast"(%2) : (tensor<2x2x1x2x2xi32>) -> tensor<2x?x?x2x2xi32>
    %4 = "linalg.conv_3d_ndhwc_dhwcf"(%arg1, %arg3, %3) <{dilations = dense<0> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<1> : tensor<3xi64>}> ({
    ^bb0(%arg4: i32, %arg5: i32, %arg6: i32):
      %5 = "arith.addi"(%arg6, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%5) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], target} : (tensor<2x3x3x3x1xi32>, tensor<2x?x2x?x2xi32>, tensor<2x?x?x2x2xi32>) -> tensor<2x?x?x2x2xi32>
    "func.return"(%4) : (tensor<2x?x?x2x2xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {target}, ops = ["linalg.conv_3d_ndhwc_dhwcf"]}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_for"(%0) <{reduction_dims = [], tile_sizes = [0, 0, 0, 0, 0, 1, 2, 2, 0]}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()
