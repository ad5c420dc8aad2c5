// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xi8>, index, index, tensor<?x?x3x?xi8>, tensor<?x?x?x?xi8>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg1: tensor<2x1xi8>, %arg2: index, %arg3: index, %arg4: tensor<?x?x3x?xi8>, %arg5: tensor<?x?x?x?xi8>):
    %9 = "tensor.extract_slice"(%arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 0, 2, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: -9223372036854775808, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<2x1xi8>, index, index) -> tensor<?x?xi8>
    %10 = "linalg.pooling_nhwc_max_unsigned"(%arg5, %9, %arg4) <{dilations = dense<0> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<0> : tensor<2xi64>}> ({
    ^bb0(%arg6: i8, %arg7: i8, %arg8: i8):
      %11 = "arith.maxui"(%arg8, %arg6) : (i8, i8) -> i8
      "linalg.yield"(%11) : (i8) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map1, #map2], target} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x3x?xi8>) -> tensor<?x?x3x?xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() <{sym_name = "schedule", sym_visibility = "private"}> ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %7 = "transform.structured.match"(%arg0) <{op_attrs = {target}, ops = ["linalg.pooling_nhwc_max_unsigned"]}> : (!transform.any_op) -> !transform.any_op
      %8:4 = "transform.structured.tile_reduction_using_forall"(%7) <{num_threads = array<i64: 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    %0 = "arith.constant"() <{value = dense<0> : tensor<2x1xi8>}> : () -> tensor<2x1xi8>
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = dense<0> : tensor<4x8x3x2xi8>}> : () -> tensor<4x8x3x2xi8>
    %4 = "tensor.cast"(%3) : (tensor<4x8x3x2xi8>) -> tensor<?x?x3x?xi8>
    %5 = "arith.constant"() <{value = dense<0> : tensor<4x9x5x2xi8>}> : () -> tensor<4x9x5x2xi8>
    %6 = "tensor.cast"(%5) : (tensor<4x9x5x2xi8>) -> tensor<?x?x?x?xi8>
    "func.call"(%0, %1, %2, %4, %6) <{callee = @f0}> : (tensor<2x1xi8>, index, index, tensor<?x?x3x?xi8>, tensor<?x?x?x?xi8>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<0> : tensor<2xi64>, regionfuzz.target, strides = dense<0> : tensor<2xi64>} ins(%arg4, %extracted_slice `
