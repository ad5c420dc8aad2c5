// regionfuzz: version=1 subject=mlir/transform-interpreter seed=578997987
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 + d6 * 2, d4 * 2 + d7)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = 6 : i32}, {regionfuzz.value = 0 : index}, {regionfuzz.value = 2 : index}, {regionfuzz.value = dense<0> : tensor<2x2x1x5x3xi32>}, {regionfuzz.value = dense<0> : tensor<1x2x1x9x2xi32>}], function_type = (i32, index, index, tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>) -> (), sym_name = "f1"}> ({
  ^bb0(%arg1: i32, %arg2: index, %arg3: index, %arg4: tensor<?x?x?x?x?xi32>, %arg5: tensor<?x?x?x?x?xi32>):
    %2 = "arith.constant"() <{value = 2 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "tensor.empty"(%3, %2, %arg3, %arg2, %2) : (index, index, index, index, index) -> tensor<?x?x?x?x?xi32>
    %5 = "linalg.conv_2d_ngchw_gfchw"(%arg5, %arg4, %4) <{dilations = dense<0> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg6: i32, %arg7: i32, %arg8: i32):
      %6 = "arith.addi"(%arg8, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%6) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], regionfuzz.target} : (tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {regionfuzz.target}, ops = ["linalg.conv_2d_ngchw_gfchw"]}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 0, 0, 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
