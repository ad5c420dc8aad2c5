// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3644586397
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<[[[[6], [-1]], [[-128], [-128]], [[127], [-71]], [[7], [7]], [[-1], [0]], [[0], [0]], [[-128], [8]]], [[[127], [-1]], [[9], [0]], [[9], [1]], [[-119], [0]], [[24], [0]], [[127], [3]], [[4], [87]]]]> : tensor<2x7x2x1xi8>}, {regionfuzz.value = dense<[[0], [3]]> : tensor<2x1xi8>}, {regionfuzz.value = dense<[[[[6], [127]], [[95], [0]]], [[[8], [9]], [[-100], [127]]]]> : tensor<2x2x2x1xi8>}], function_type = (tensor<2x7x2x1xi8>, tensor<2x1xi8>, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>, sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<2x7x2x1xi8>, %arg2: tensor<2x1xi8>, %arg3: tensor<2x2x2x1xi8>):
    %2 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %3 = "linalg.fill"(%2, %arg3) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: i8, %arg8: i8):
      "linalg.yield"(%arg7) : (i8) -> ()
    }) : (i8, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>
    %4 = "linalg.pooling_nhwc_max_unsigned"(%arg1, %arg2, %3) <{dilations = dense<2> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg4: i8, %arg5: i8, %arg6: i8):
      %5 = "arith.maxui"(%arg6, %arg4) : (i8, i8) -> i8
      "linalg.yield"(%5) : (i8) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target} : (tensor<2x7x2x1xi8>, tensor<2x1xi8>, tensor<2x2x2x1xi8>) -> tensor<2x2x2x1xi8>
    "func.return"(%4) : (tensor<2x2x2x1xi8>) -> ()
  }) {regionfuzz.environment = 1 : i64} : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.pooling_nhwc_max_unsigned"]}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.fuse"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_tile_sizes = array<i64: 0, 0, 0, 0, 1, 0>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
