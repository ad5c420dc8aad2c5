// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>, i32, memref<?x?x?x?xi32, strided<[4, 2, 1, 1]>>, memref<?x?x2x?xi32, strided<[8, 4, 1, 1], offset: 2>>, memref<?x?x?x?xi32, strided<[4, 2, 1, 1]>>, i32, memref<?x?x?x?xi32, strided<[8, 2, 2, 1], offset: 4>>, memref<?x?x?x2xi32, strided<[16, 4, 2, 1]>>, memref<?x?x?x?xi32, strided<[12, 4, 2, 1]>>, tensor<2x1x2xi32>, memref<2x1xi32>, i32, memref<?x?xi32, strided<[1, 1]>>, memref<?x?xi32, strided<[1, 1], offset: 2>>, memref<?x1xi32, strided<[1, 1], offset: 1>>, i32, i32, tensor<2xi32>, index, index, index, index, memref<?x?xi32, strided<[1, 1]>>, memref<?x?xi32, strided<[1, 1], offset: 1>>, memref<1x?xi32, strided<[1, 1], offset: 2>>) -> tensor<?x?x?xi32>, sym_name = "f4"}> ({
  ^bb0(%arg1: tensor<2xi32>, %arg2: i32, %arg3: memref<?x?x?x?xi32, strided<[4, 2, 1, 1]>>, %arg4: memref<?x?x2x?xi32, strided<[8, 4, 1, 1], offset: 2>>, %arg5: memref<?x?x?x?xi32, strided<[4, 2, 1, 1]>>, %arg6: i32, %arg7: memref<?x?x?x?xi32, strided<[8, 2, 2, 1], offset: 4>>, %arg8: memref<?x?x?x2xi32, strided<[16, 4, 2, 1]>>, %arg9: memref<?x?x?x?xi32, strided<[12, 4, 2, 1]>>, %arg10: tensor<2x1x2xi32>, %arg11: memref<2x1xi32>, %arg12: i32, %arg13: memref<?x?xi32, strided<[1, 1]>>, %arg14: memref<?x?xi32, strided<[1, 1], offset: 2>>, %arg15: memref<?x1xi32, strided<[1, 1], offset: 1>>, %arg16: i32, %arg17: i32, %arg18: tensor<2xi32>, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: memref<?x?xi32, strided<[1, 1]>>, %arg24: memref<?x?xi32, strided<[1, 1], offset: 1>>, %arg25: memref<1x?xi32, strided<[1, 1], offset: 2>>):
    %3 = "linalg.sub"(%arg1, %arg1, %arg18) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg43: i32, %arg44: i32, %arg45: i32):
      "linalg.yield"(%arg17) : (i32) -> ()
    }) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    "linalg.min"(%arg15, %arg14, %arg13) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg40: i32, %arg41: i32, %arg42: i32):
      "linalg.yield"(%arg12) : (i32) -> ()
    }) : (memref<?x1xi32, strided<[1, 1], offset: 1>>, memref<?x?xi32, strided<[1, 1], offset: 2>>, memref<?x?xi32, strided<[1, 1]>>) -> ()
    "linalg.copy"(%arg13, %arg11) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg38: i32, %arg39: i32):
      "linalg.yield"(%arg38) : (i32) -> ()
    }) : (memref<?x?xi32, strided<[1, 1]>>, memref<2x1xi32>) -> ()
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 2 : index}> : () -> index
    %6 = "tensor.pad"(%arg10, %4, %arg22, %arg20, %5, %arg21, %arg19) <{operandSegmentSizes = array<i32: 1, 3, 3>, static_high = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_low = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808>}> ({
    ^bb0(%arg35: index, %arg36: index, %arg37: index):
      "tensor.yield"(%arg16) : (i32) -> ()
    }) {target} : (tensor<2x1x2xi32>, index, index, index, index, index, index) -> tensor<?x?x?xi32>
    "linalg.conv_2d_nhwc_hwcf"(%arg9, %arg8, %arg7) <{dilations = dense<1> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg32: i32, %arg33: i32, %arg34: i32):
      "linalg.yield"(%arg6) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2]} : (memref<?x?x?x?xi32, strided<[12, 4, 2, 1]>>, memref<?x?x?x2xi32, strided<[16, 4, 2, 1]>>, memref<?x?x?x?xi32, strided<[8, 2, 2, 1], offset: 4>>) -> ()
    "linalg.mul"(%arg5, %arg4, %arg3) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg29: i32, %arg30: i32, %arg31: i32):
      "linalg.yield"(%arg2) : (i32) -> ()
    }) : (memref<?x?x?x?xi32, strided<[4, 2, 1, 1]>>, memref<?x?x2x?xi32, strided<[8, 4, 1, 1], offset: 2>>, memref<?x?x?x?xi32, strided<[4, 2, 1, 1]>>) -> ()
    "linalg.contract"(%arg24, %arg23, %arg25) <{indexing_maps = [#map3, #map4, #map5], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg26: i32, %arg27: i32, %arg28: i32):
      %7 = "arith.muli"(%arg26, %arg27) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %8 = "arith.addi"(%arg28, %7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%8) : (i32) -> ()
    }) : (memref<?x?xi32, strided<[1, 1], offset: 1>>, memref<?x?xi32, strided<[1, 1]>>, memref<1x?xi32, strided<[1, 1], offset: 2>>) -> ()
    "func.return"(%6) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {target}, ops = ["tensor.pad"]}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.tile_using_for"(%0) <{scalable_sizes = array<i1: false, false, false>, static_sizes = array<i64: 2, 0, 2>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      %2 = "transform.structured.rewrite_in_destination_passing_style"(%1#0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()
