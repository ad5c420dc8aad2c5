// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3208536484
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<0> : tensor<2x1xi8>}, {regionfuzz.value = 2 : index}, {regionfuzz.value = 0 : index}, {regionfuzz.value = dense<0> : tensor<4x8x3x2xi8>}, {regionfuzz.value = dense<0> : tensor<4x9x5x2xi8>}], function_type = (tensor<2x1xi8>, index, index, tensor<?x?x3x?xi8>, tensor<?x?x?x?xi8>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<2x1xi8>, %arg2: index, %arg3: index, %arg4: tensor<?x?x3x?xi8>, %arg5: tensor<?x?x?x?xi8>):
    %2 = "tensor.extract_slice"(%arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 0, 2, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<2x1xi8>, index, index) -> tensor<?x?xi8>
    %3 = "linalg.pooling_nhwc_max_unsigned"(%arg5, %2, %arg4) <{dilations = dense<0> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg6: i8, %arg7: i8, %arg8: i8):
      %4 = "arith.maxui"(%arg8, %arg6) : (i8, i8) -> i8
      "linalg.yield"(%4) : (i8) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x3x?xi8>) -> tensor<?x?x3x?xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.pooling_nhwc_max_unsigned"]}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
