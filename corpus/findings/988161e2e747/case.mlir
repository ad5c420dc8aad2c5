// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1254028148
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 * 2 + d6 * 2, d3 + d7 * 2, d8)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2x2x2x1xi32>, tensor<1x2x2x2x2xi32>, i32, tensor<1x?x1x1x2xi32>) -> tensor<1x?x?x2x2xi32>, sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<1x2x2x2x1xi32>, %arg2: tensor<1x2x2x2x2xi32>, %arg3: i32, %arg4: tensor<1x?x1x1x2xi32>):
    %2 = "tensor.cast"(%arg2) : (tensor<1x2x2x2x2xi32>) -> tensor<1x?x?x2x2xi32>
    %3 = "linalg.conv_3d_ndhwc_dhwcf"(%arg1, %arg4, %2) <{dilations = dense<0> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<3xi64>}> ({
    ^bb0(%arg5: i32, %arg6: i32, %arg7: i32):
      %4 = "arith.addi"(%arg7, %arg3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target} : (tensor<1x2x2x2x1xi32>, tensor<1x?x1x1x2xi32>, tensor<1x?x?x2x2xi32>) -> tensor<1x?x?x2x2xi32>
    "func.return"(%3) : (tensor<1x?x?x2x2xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.conv_3d_ndhwc_dhwcf"]}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 0, 0, 0, 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
