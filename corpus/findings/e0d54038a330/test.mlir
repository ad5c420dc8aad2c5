// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2x1xi32>, tensor<1x1x2x1xi32>, tensor<?x?x1x1xi32>, i32) -> tensor<1x1x2x1xi32>, sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<1x2x2x1xi32>, %arg2: tensor<1x1x2x1xi32>, %arg3: tensor<?x?x1x1xi32>, %arg4: i32):
    %2 = "linalg.conv_2d_nhwc_fhwc"(%arg1, %arg3, %arg2) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg5: i32, %arg6: i32, %arg7: i32):
      "linalg.yield"(%arg4) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], target} : (tensor<1x2x2x1xi32>, tensor<?x?x1x1xi32>, tensor<1x1x2x1xi32>) -> tensor<1x1x2x1xi32>
    "func.return"(%2) : (tensor<1x1x2x1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {target}, ops = ["linalg.conv_2d_nhwc_fhwc"]}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.transpose_conv2d"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()
