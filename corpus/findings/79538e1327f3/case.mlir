// regionfuzz: version=1 subject=mlir/transform-interpreter seed=248726122
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 + d5 * 2, d3 * 2 + d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x1x2xf64>, tensor<2x2x2x2xf64>, tensor<?x1x2x1xf64>, f64) -> (), sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<1x2x1x2xf64>, %arg2: tensor<2x2x2x2xf64>, %arg3: tensor<?x1x2x1xf64>, %arg4: f64):
    %2 = "linalg.conv_2d_nchw_fchw"(%arg2, %arg1, %arg3) <{dilations = dense<0> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg5: f64, %arg6: f64, %arg7: f64):
      %3 = "arith.addf"(%arg7, %arg4) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      "linalg.yield"(%3) : (f64) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target} : (tensor<2x2x2x2xf64>, tensor<1x2x1x2xf64>, tensor<?x1x2x1xf64>) -> tensor<?x1x2x1xf64>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.conv_2d_nchw_fchw"]}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 0, 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
