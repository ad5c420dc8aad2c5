// regionfuzz: version=1 subject=mlir/transform-interpreter seed=675407111
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 + d5, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<0> : tensor<2x2xi8>}, {regionfuzz.value = 0 : index}, {regionfuzz.value = 0 : i8}, {regionfuzz.value = 0 : i8}, {regionfuzz.value = dense<0> : tensor<8x2x8x8xi8>}, {regionfuzz.value = dense<0> : tensor<8x8x8x8xi8>}], function_type = (tensor<2x2xi8>, index, i8, i8, tensor<?x2x?x?xi8>, tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>, sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<2x2xi8>, %arg2: index, %arg3: i8, %arg4: i8, %arg5: tensor<?x2x?x?xi8>, %arg6: tensor<?x?x?x?xi8>):
    %4 = "tensor.extract_slice"(%arg1, %arg2, %arg2) <{operandSegmentSizes = array<i32: 1, 0, 2, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<2x2xi8>, index, index) -> tensor<?x?xi8>
    %5 = "linalg.pooling_nhwc_max_unsigned"(%arg5, %4, %arg6) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg10: i8, %arg11: i8, %arg12: i8):
      "linalg.yield"(%arg4) : (i8) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target2} : (tensor<?x2x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
    %6 = "linalg.generic"(%5, %5, %5) <{indexing_maps = [#map3, #map3, #map3], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg7: i8, %arg8: i8, %arg9: i8):
      "linalg.yield"(%arg3) : (i8) -> ()
    }) {regionfuzz.target} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>) -> tensor<?x?x?x?xi8>
    "func.return"(%6) : (tensor<?x?x?x?xi8>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.generic"]}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target2}, ops = ["linalg.pooling_nhwc_max_unsigned"]}> : (!transform.any_op) -> !transform.any_op
      %2:2 = "transform.structured.tile_using_forall"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, static_num_threads = array<i64: 0, 0, 1, 0>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %3:2 = "transform.structured.fuse_into_containing_op"(%1, %2#1) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
