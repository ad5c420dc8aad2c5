// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4078583509
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 2, d2 * 2 + d6, d3 * 2 + d7 * 2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x4x4x1xi64>, tensor<1x3x1xi64>, tensor<1x1x1x2x1xi64>, i64) -> (), sym_name = "f1"}> ({
  ^bb0(%arg1: tensor<1x1x4x4x1xi64>, %arg2: tensor<1x3x1xi64>, %arg3: tensor<1x1x1x2x1xi64>, %arg4: i64):
    %2 = "linalg.pooling_ndhwc_max"(%arg1, %arg2, %arg3) <{dilations = dense<0> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<3xi64>}> ({
    ^bb0(%arg5: i64, %arg6: i64, %arg7: i64):
      "linalg.yield"(%arg4) : (i64) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target} : (tensor<1x1x4x4x1xi64>, tensor<1x3x1xi64>, tensor<1x1x1x2x1xi64>) -> tensor<1x1x1x2x1xi64>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.pooling_ndhwc_max"]}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "none", nofold_flags = [1, 1, 1], padding_dimensions = [0, 1, 2, 3, 4, 6, 7], padding_values = [0, 0, 0], static_pad_to_multiple_of = array<i64: 1, 1, 1, 1, 1, 1, 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {regionfuzz.schedule, transform.with_named_sequence} : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
